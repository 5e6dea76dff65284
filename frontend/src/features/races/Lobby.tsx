import { DoorOpen, Flag, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { SetStart } from "./Clocks";
import { Entrants } from "./Entrants";
import { Evening } from "./Evening";
import { Invitation } from "./Invitation";
import { Joining } from "./Joining";
import { Leaving } from "./Leaving";
import { inRace, type RaceProps } from "./race";
import { Terms } from "./Terms";
import { type RaceTerms, TermsForm } from "./TermsForm";
import { raceTitle } from "./words";
import "./lobby.css";

/** What the server calls a guest who has given no nickname. */
const NAMELESS = "Guest";

function Start({ race, reload }: RaceProps) {
  const { run, busy, problem } = useAction();
  if (!race.you?.is_host) {
    return (
      <p class="note" role="status">
        You are in. The cards come when <bdi>{race.host}</bdi> starts the race.
      </p>
    );
  }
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
  const [open, setOpen] = useState<"terms" | "leaving">();
  const close = () => setOpen(undefined);
  const change = async (body: RaceTerms) => {
    await call(api.PATCH("/api/v1/races/{race_id}/", { ...inRace(race.id), body }));
    reload();
    close();
  };
  return (
    <div class="halves lobby">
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
          {(!you || (you.kind === "guest" && you.player === NAMELESS)) && <Joining {...props} />}
          {you && !race.starts_at && <Start {...props} />}
          {you && race.starts_at && (
            <p class="note">
              You are in. Have this page open at the start, and the cards will come.
            </p>
          )}
          {you && (
            <div class="tiles">
              {you.is_host && (
                <Button
                  icon={SlidersHorizontal}
                  label="Settings"
                  onClick={() => setOpen("terms")}
                />
              )}
              <Button icon={DoorOpen} label="Leave" onClick={() => setOpen("leaving")} />
            </div>
          )}
        </section>
        <Entrants {...props} />
      </div>
      <div class="stack">
        <Evening race={race} />
        {!race.removed && <Invitation race={race} />}
      </div>
      {open === "terms" && you?.is_host && (
        <Dialog title="The race’s settings" onClose={close}>
          <TermsForm initial={race} action="Save" onSubmit={change} />
        </Dialog>
      )}
      {open === "leaving" && <Leaving {...props} onClose={close} />}
    </div>
  );
}
