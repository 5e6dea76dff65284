import { DoorOpen, Flag, SlidersHorizontal } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, call } from "../../../net/api";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { ProblemNote } from "../../../ui/Loaded";
import { useAction } from "../../../ui/useAction";
import { SetStart } from "../Clocks";
import { Evening } from "../field/Evening";
import { Invitation } from "../Invitation";
import { Joining } from "../Joining";
import { Leaving } from "../Leaving";
import { actsAsHost, inRace, isNameless, type Race, type RaceProps } from "../race";
import { Terms } from "../Terms";
import { raceTitle } from "../words";
import { Entrants } from "./Entrants";
import { changesTo, type RaceTerms, TermsForm } from "./TermsForm";
import { useStartAlert } from "./useStartAlert";
import "./lobby.css";

/** One element for all that it says, so that a change of it is spoken. */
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
      return "You are in. Have this page in view at the start, and the cards will come.";
    if (you.is_host) return wasHost ? null : "You are now the host. Start when everyone is here.";
    return (
      <>
        You are in. The cards come when <bdi>{race.host}</bdi> starts the race.
      </>
    );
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
        label={race.size > 1 ? "Start the race" : "Start alone"}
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
  const [open, setOpen] = useState<"terms" | "leaving">();
  // The field stays once it is filled, or the buttons would move under a finger.
  const [cameNameless] = useState(you && isNameless(you));
  useStartAlert(race);
  const close = () => setOpen(undefined);
  const change = async (terms: RaceTerms) => {
    const body = changesTo(race, terms);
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
          <Terms race={race} />
          {race.starts_at && <SetStart at={race.starts_at} />}
          <p class="aside">
            Everyone gets the same unseen, winnable cards. Most deals won leads, then the least
            time, then cards home.
          </p>
          {(!you || cameNameless) && <Joining {...props} />}
          <Role race={race} />
          {you?.is_host && !race.starts_at && <Start {...props} />}
          {(you || isHost) && (
            <div class="tiles">
              {isHost && (
                <Button
                  icon={SlidersHorizontal}
                  label="Settings"
                  onClick={() => setOpen("terms")}
                />
              )}
              {you && <Button icon={DoorOpen} label="Leave" onClick={() => setOpen("leaving")} />}
            </div>
          )}
        </section>
        <Entrants {...props} />
      </div>
      <div class="stack">
        <Evening race={race} />
        {!race.removed && <Invitation race={race} />}
      </div>
      {open === "terms" && isHost && (
        <Dialog title="The race’s settings" onClose={close}>
          <TermsForm
            initial={race}
            action="Save"
            onSubmit={change}
            offersSetStart={offersSetStart}
          />
        </Dialog>
      )}
      {open === "leaving" && <Leaving {...props} onClose={close} />}
    </div>
  );
}
