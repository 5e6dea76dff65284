import { DoorOpen, Flag, SlidersHorizontal } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, call } from "../../../net/api";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { ProblemNote } from "../../../ui/Loaded";
import { useAction } from "../../../ui/useAction";
import { t } from "../../../words/messages";
import { rich } from "../../../words/rich";
import { SetStart } from "../Clocks";
import { Evening } from "../field/Evening";
import { Invitation } from "../Invitation";
import { Joining } from "../Joining";
import { Leaving } from "../Leaving";
import { actsAsHost, inRace, isNameless, type Race, type RaceProps } from "../race";
import { SettingsList } from "../SettingsList";
import { raceTitle } from "../words";
import { Entrants } from "./Entrants";
import { changesTo, type RaceSettings, SettingsForm } from "./SettingsForm";
import { useStartAlert } from "./useStartAlert";
import "./lobby.css";

/** Keeps one element for all that it says, so that a change is spoken. */
function Role({ race }: { race: Race }) {
  const { you } = race;
  const [wasHost] = useState(you?.is_host);
  const note = useRef<HTMLParagraphElement>(null);
  const cameEntered = useRef(Boolean(you));
  useEffect(() => {
    // The button for joining has gone, and the keyboard's place with it.
    if (you && !cameEntered.current) note.current?.focus();
  }, [you?.id]);
  const words = () => {
    if (!you) return null;
    if (race.starts_at)
      return t("You are in. Have this page in view at the start, and the cards will come.");
    if (you.is_host)
      return wasHost ? null : t("You are now the host. Start when everyone is here.");
    const host = <bdi>{race.host}</bdi>;
    return race.owns_league
      ? rich("You are in. The cards come when you or {host} start the race.", { host })
      : rich("You are in. The cards come when {host} starts the race.", { host });
  };
  const said = words();
  return (
    <p ref={note} class={said ? "note" : "unseen"} role="status" tabIndex={-1}>
      {said}
    </p>
  );
}

function Start({ race, reload }: RaceProps) {
  const { run, busy, problem } = useAction();
  const start = () => call(api.POST("/api/v1/races/{race_id}/start/", inRace(race.id)));
  return (
    <>
      <Button
        icon={Flag}
        label={race.you && race.size === 1 ? t("Start alone") : t("Start the race")}
        primary={race.size > 1}
        disabled={busy}
        onClick={() => run(() => start().then(reload))}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

export function Lobby(props: RaceProps) {
  const { race, reload } = props;
  const { you } = race;
  const isHost = actsAsHost(race);
  // Only a league's owner schedules its tournaments, and those keep a set start.
  const offersSetStart = !race.league || (race.owns_league && !race.scheduled);
  const [open, setOpen] = useState<"settings" | "leaving">();
  // The field stays once it is filled, or the buttons would move under a finger.
  const [cameNameless] = useState(you && isNameless(you));
  useStartAlert(race);
  const close = () => setOpen(undefined);
  const change = async (settings: RaceSettings) => {
    const body = changesTo(race, settings);
    await call(api.PATCH("/api/v1/races/{race_id}/", { ...inRace(race.id), body }));
    reload();
    close();
  };
  return (
    <div class="halves lobby" data-entered={Boolean(you) || undefined}>
      <div class="stack">
        <section class="panel">
          <h1>
            <bdi>{raceTitle(race)}</bdi>
          </h1>
          <SettingsList race={race} />
          {race.starts_at && <SetStart at={race.starts_at} />}
          <p class="aside">
            {t(
              "Everyone gets the same unseen, winnable cards. Most deals won leads, then the least time, then cards home.",
            )}
          </p>
          {(!you || cameNameless) && <Joining {...props} />}
          <Role race={race} />
          {isHost && !race.starts_at && <Start {...props} />}
          {(you || isHost) && (
            <div class="tiles">
              {isHost && (
                <Button
                  icon={SlidersHorizontal}
                  label={t("Settings")}
                  onClick={() => setOpen("settings")}
                />
              )}
              {you && (
                <Button icon={DoorOpen} label={t("Leave")} onClick={() => setOpen("leaving")} />
              )}
            </div>
          )}
        </section>
        <Entrants {...props} />
      </div>
      <div class="stack">
        <Evening race={race} />
        {!race.removed && <Invitation {...props} />}
      </div>
      {open === "settings" && isHost && (
        <Dialog title={t("The race’s settings")} onClose={close}>
          <SettingsForm
            initial={race}
            action={t("Save")}
            onSubmit={change}
            offersSetStart={offersSetStart}
          />
        </Dialog>
      )}
      {open === "leaving" && <Leaving {...props} onClose={close} />}
    </div>
  );
}
