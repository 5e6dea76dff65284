/** The table, and everything around it while a game is played. */

import { Lightbulb, Menu as MenuIcon, Play, Redo2, Undo2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game } from "../net/types";
import { HelpText } from "../pages/HelpText";
import { useSession } from "../session/browser";
import type { GameSession } from "../session/GameSession";
import { Table } from "../table/Table";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { useKeys } from "../ui/useKeys";
import { AssistConsent } from "./AssistConsent";
import { Announcer } from "./announcer";
import { GhostBar } from "./GhostBar";
import { Hints } from "./hints";
import { Menu } from "./Menu";
import { Notices, Speech } from "./Notices";
import { Resign } from "./Resign";
import { useRace } from "./race";
import { refereeFor } from "./referee";
import { Toolbar } from "./Toolbar";
import { useExercise } from "./useExercise";
import { Win } from "./Win";

function Cover({ session }: { session: GameSession }) {
  return (
    <div class="cover">
      <div class="panel">
        <h2>Paused</h2>
        <p>
          {session.game.terms.clock === "server"
            ? "This game’s clock keeps running."
            : "The clock is stopped."}
        </p>
        <Button icon={Play} label="Resume" primary onClick={() => session.setPaused(false)} />
      </div>
    </div>
  );
}

export function Room({ game }: { game: Game }) {
  const { route, query } = useLocation();
  const session = useSession(game);
  const announcer = useMemo(() => new Announcer(session), []);
  const hints = useMemo(() => new Hints(session, announcer), []);
  const referee = useMemo(() => refereeFor(session, announcer), []);
  const exercise = useExercise(session, hints, announcer, query.try === String(game.seq));
  const [open, setOpen] = useState<"menu" | "help" | "resign" | null>(null);
  const [race, chooseRace] = useRace(game);

  const close = () => setOpen(null);
  const visitCoach = async () => {
    await session.flush().catch(() => {}); // The coach then sees the moves that did arrive.
    route(`/replay/${game.id}?coach`);
  };
  useKeys((key) => {
    if (key === "u" || key === "mod+z") session.undo();
    else if (key === "mod+shift+z") session.redo();
    else if (key === "h") hints.ask();
    else return false;
    return true;
  });

  const [isPaused, canAct] = [session.isPaused.value, session.canAct.value];
  const { terms } = session.game;
  const mark = hints.advice.value?.mark;
  return (
    <div class="room">
      <Toolbar session={session} onHelp={() => setOpen("help")} />
      <main class="blanket" data-paused={isPaused || undefined}>
        {race && (
          <GhostBar
            game={session.game}
            race={race}
            position={session.step.value.position}
            elapsed={() => session.elapsed()}
          />
        )}
        <Table
          position={session.step.value.position}
          referee={canAct ? referee : undefined}
          marks={mark && [mark]}
          deals={session.seq.value === 0}
        />
        {isPaused && <Cover session={session} />}
        {session.isWon.value && <Win session={session} race={race} onCoach={visitCoach} />}
        <Notices
          session={session}
          announcer={announcer}
          hints={hints}
          exercise={exercise}
          onCoach={visitCoach}
        />
        <Speech announcer={announcer} />
      </main>
      <nav class="shelf" aria-label="Game">
        {terms.undo && (
          <>
            <Button
              icon={Undo2}
              label="Undo"
              disabled={!session.canUndo.value}
              onClick={() => session.undo()}
            />
            <Button
              icon={Redo2}
              label="Redo"
              disabled={!session.redoMove.value}
              onClick={() => session.redo()}
            />
          </>
        )}
        {terms.help !== "none" && (
          <Button icon={Lightbulb} label="Hint" disabled={!canAct} onClick={() => hints.ask()} />
        )}
        <Button icon={MenuIcon} label="Menu" onClick={() => setOpen("menu")} />
      </nav>
      {open === "menu" && (
        <Menu
          game={session.game}
          hasEnded={session.hasEnded.value}
          race={race}
          onRace={chooseRace}
          onResign={() => setOpen("resign")}
          onCoach={visitCoach}
          onClose={close}
        />
      )}
      {open === "resign" && !session.hasEnded.value && <Resign session={session} onClose={close} />}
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
