/** The table, and everything around it while a game is played. */

import { Lightbulb, Menu as MenuIcon, Play, Redo2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { pause } from "../net/api";
import type { Game } from "../net/types";
import { HelpText } from "../pages/HelpText";
import { Table } from "../table/Table";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useKeys } from "../ui/useKeys";
import { AssistConsent } from "./AssistConsent";
import { GhostBar } from "./GhostBar";
import { Hints } from "./hints";
import { Menu } from "./Menu";
import { Notices, Speech } from "./Notices";
import { useRace } from "./race";
import { refereeFor } from "./referee";
import { Sitting } from "./sitting";
import { Toolbar } from "./Toolbar";
import { useExercise } from "./useExercise";
import { Win } from "./Win";

function Cover({ sitting }: { sitting: Sitting }) {
  const resume = () => {
    sitting.isPaused.value = false;
  };
  return (
    <div class="cover">
      <div class="panel">
        <h2>Paused</h2>
        <p>
          {sitting.link.game.value.daily
            ? "The daily’s clock keeps running."
            : "The clock is stopped."}
        </p>
        <Button icon={Play} label="Resume" primary onClick={resume} />
      </div>
    </div>
  );
}

export function Room({ game }: { game: Game }) {
  const { route, query } = useLocation();
  const sitting = useMemo(() => new Sitting(game), []);
  const hints = useMemo(() => new Hints(sitting), []);
  const referee = useMemo(() => refereeFor(sitting), []);
  useLayoutEffect(() => () => sitting.close(), []);
  const exercise = useExercise(sitting, hints, query.try === String(game.seq));
  const [open, setOpen] = useState<"menu" | "help" | null>(null);
  const [race, chooseRace] = useRace(game);

  const close = () => setOpen(null);
  const visitCoach = async () => {
    await Promise.race([sitting.link.saved(), pause(3000)]);
    route(`/replay/${game.id}?coach`);
  };
  useKeys((key) => {
    if (key === "u" || key === "mod+z") sitting.undo();
    else if (key === "mod+shift+z") sitting.redo();
    else if (key === "h") hints.ask();
    else return false;
    return true;
  });

  const [isPaused, isWon] = [sitting.isPaused.value, sitting.isWon.value];
  const mark = hints.advice.value?.mark;
  return (
    <div class="room">
      <Toolbar sitting={sitting} onHelp={() => setOpen("help")} />
      <main class="blanket" data-paused={isPaused || undefined}>
        {race && (
          <GhostBar
            game={sitting.link.game.value}
            race={race}
            position={sitting.step.value.position}
            elapsed={() => sitting.elapsed()}
          />
        )}
        <Table
          position={sitting.step.value.position}
          referee={isPaused || isWon ? undefined : referee}
          marks={mark && [mark]}
          deals={sitting.seq.value === 0}
        />
        {isPaused && <Cover sitting={sitting} />}
        {isWon && <Win sitting={sitting} race={race} onCoach={visitCoach} />}
        <Notices sitting={sitting} hints={hints} exercise={exercise} onCoach={visitCoach} />
        <Speech sitting={sitting} />
      </main>
      <nav class="shelf" aria-label="Game">
        <Button
          icon={Undo2}
          label="Undo"
          disabled={!sitting.canUndo.value}
          onClick={() => sitting.undo()}
        />
        <Button
          icon={Redo2}
          label="Redo"
          disabled={!sitting.redoMove.value}
          onClick={() => sitting.redo()}
        />
        <Button
          icon={Lightbulb}
          label="Hint"
          disabled={isPaused || isWon}
          onClick={() => hints.ask()}
        />
        <Button icon={MenuIcon} label="Menu" onClick={() => setOpen("menu")} />
      </nav>
      {open === "menu" && (
        <Menu
          game={sitting.link.game.value}
          race={race}
          onRace={chooseRace}
          onCoach={visitCoach}
          onClose={close}
        />
      )}
      {open === "help" && (
        <Dialog title="Help" class="wide" onClose={close}>
          <HelpText />
        </Dialog>
      )}
      {hints.needsConsent.value && (
        <AssistConsent
          onYes={() => hints.ask(true)}
          onClose={() => {
            hints.needsConsent.value = false;
          }}
        />
      )}
    </div>
  );
}
