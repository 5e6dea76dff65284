/** What a league's owner does to its tournaments. */

import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { Tournament } from "../races/lists/TournamentList";
import { changesTo, type RaceTerms, soon, TermsForm } from "../races/lobby/TermsForm";
import { raceTitle, startText } from "../races/words";

const PATH = "/api/v1/leagues/{league_id}/tournaments/";
const USUAL = { title: "", deals: 3, minutes: 20, level: null, cells: USUAL_CELLS, undo: true };

interface Props {
  league: Shapes["League"];
  onDone(): void;
  onClose(): void;
}

export function Scheduling({ league, onDone, onClose }: Props) {
  const [isWeekly, setWeekly] = useState(false);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const schedule = async ({ starts_at, ...terms }: RaceTerms) => {
    const body = { ...terms, starts_at: starts_at ?? "", weekly_in: isWeekly ? zone : null };
    await call(api.POST(PATH, { params: { path: { league_id: league.id } }, body }));
    onDone();
    onClose();
  };
  return (
    <Dialog title="Schedule a tournament" onClose={onClose}>
      <TermsForm
        initial={{ ...USUAL, starts_at: soon().toISOString() }}
        action="Schedule"
        onSubmit={schedule}
      >
        <Switch
          label="Every week"
          aside={`At the same hour all year, in ${zone.replaceAll("_", " ")}.`}
          on={isWeekly}
          onChange={setWeekly}
        />
      </TermsForm>
    </Dialog>
  );
}

export function Changing({
  league,
  tournament,
  onDone,
  onClose,
}: Props & { tournament: Tournament }) {
  const [weekly, setWeekly] = useState(false);
  const change = async (terms: RaceTerms) => {
    const params = { path: { league_id: league.id, race_id: tournament.id } };
    const body = { ...changesTo(tournament, terms), weekly };
    await call(api.PATCH(`${PATH}{race_id}/`, { params, body }));
    onDone();
    onClose();
  };
  return (
    <Dialog title="Change the tournament" onClose={onClose}>
      <TermsForm initial={tournament} action="Save" onSubmit={change}>
        {tournament.weekly && (
          <Switch label="Change all its weeks" on={weekly} onChange={setWeekly} />
        )}
      </TermsForm>
    </Dialog>
  );
}

export function Cancelling({
  league,
  tournament,
  onDone,
  onClose,
}: Props & { tournament: Tournament }) {
  const hasBegun = tournament.state !== "lobby";
  const [weekly, setWeekly] = useState(hasBegun);
  const cancel = () => {
    const params = { path: { league_id: league.id, race_id: tournament.id }, query: { weekly } };
    return call(api.DELETE(`${PATH}{race_id}/`, { params })).then(onDone);
  };
  return (
    <Confirm
      title={weekly ? "Cancel every week?" : "Cancel this tournament?"}
      yes="Cancel it"
      no="Keep it"
      onYes={cancel}
      onClose={onClose}
    >
      <p>
        {hasBegun ? (
          "This week’s has begun, and runs to its end"
        ) : (
          <>
            <bdi>{raceTitle(tournament)}</bdi>, {startText(tournament.starts_at ?? "")}
          </>
        )}
        . The members will be told.
      </p>
      {tournament.weekly && !hasBegun && (
        <Switch label="And all its other weeks" on={weekly} onChange={setWeekly} />
      )}
    </Confirm>
  );
}
