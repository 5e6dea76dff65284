/** A league's owner schedules, changes and cancels its tournaments in these dialogs. */

import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { startTime } from "../../ui/format";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import type { Tournament } from "../races/lists/TournamentList";
import { changesTo, type RaceSettings, SettingsForm, soon } from "../races/lobby/SettingsForm";
import { raceTitle } from "../races/words";

const PATH = "/api/v1/leagues/{league_id}/tournaments/";
const USUAL = { title: "", deals: 3, minutes: 20, level: null, cells: USUAL_CELLS, undo: true };

interface Props {
  league: Shapes["League"];
  onDone(): void;
  onClose(): void;
}

type TournamentProps = Props & { tournament: Tournament };

export function Scheduling({ league, onDone, onClose }: Props) {
  const [isWeekly, setWeekly] = useState(false);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const schedule = async ({ starts_at, ...settings }: RaceSettings) => {
    const body = { ...settings, starts_at: starts_at ?? "", weekly_in: isWeekly ? zone : null };
    await call(api.POST(PATH, { params: { path: { league_id: league.id } }, body }));
    onDone();
    onClose();
  };
  return (
    <Dialog title={t("Schedule a tournament")} onClose={onClose}>
      <SettingsForm
        initial={{ ...USUAL, starts_at: soon().toISOString() }}
        action={t("Schedule")}
        onSubmit={schedule}
      >
        <Switch
          label={t("Every week")}
          aside={t("At the same hour all year, in {zone}.", { zone: zone.replaceAll("_", " ") })}
          on={isWeekly}
          onChange={setWeekly}
        />
      </SettingsForm>
    </Dialog>
  );
}

export function Changing({ league, tournament, onDone, onClose }: TournamentProps) {
  const [weekly, setWeekly] = useState(false);
  const change = async (settings: RaceSettings) => {
    const params = { path: { league_id: league.id, race_id: tournament.id } };
    const body = { ...changesTo(tournament, settings), weekly };
    await call(api.PATCH(`${PATH}{race_id}/`, { params, body }));
    onDone();
    onClose();
  };
  return (
    <Dialog title={t("Change the tournament")} onClose={onClose}>
      <SettingsForm initial={tournament} action={t("Save")} onSubmit={change}>
        {tournament.weekly && (
          <Switch label={t("Change all its weeks")} on={weekly} onChange={setWeekly} />
        )}
      </SettingsForm>
    </Dialog>
  );
}

export function Cancelling({ league, tournament, onDone, onClose }: TournamentProps) {
  const hasBegun = tournament.state !== "lobby";
  const [weekly, setWeekly] = useState(hasBegun);
  const cancel = () => {
    const params = { path: { league_id: league.id, race_id: tournament.id }, query: { weekly } };
    return call(api.DELETE(`${PATH}{race_id}/`, { params })).then(onDone);
  };
  return (
    <Confirm
      title={weekly ? t("Cancel every week?") : t("Cancel this tournament?")}
      yes={t("Cancel it")}
      no={t("Keep it", { context: "a tournament" })}
      onYes={cancel}
      onClose={onClose}
    >
      <p>
        {hasBegun
          ? t("This week’s has begun, and runs to its end. The members will be told.")
          : rich("{title}, {start}. The members will be told.", {
              title: <bdi>{raceTitle(tournament)}</bdi>,
              start: startTime(tournament.starts_at ?? ""),
            })}
      </p>
      {tournament.weekly && !hasBegun && (
        <Switch label={t("And all its other weeks")} on={weekly} onChange={setWeekly} />
      )}
    </Confirm>
  );
}
