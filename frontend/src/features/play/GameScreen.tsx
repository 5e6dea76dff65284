/** The table, and everything around it while a game is played. */

import { Lightbulb, Menu as MenuIcon, Play, Redo2, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game } from "../../net/types";
import { useSession } from "../../session/browser";
import type { GameSession } from "../../session/GameSession";
import { Table } from "../../table/Table";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { useKeys } from "../../ui/useKeys";
import { AssistConsent } from "../coach/AssistConsent";
import { useDealer } from "../dealing/useDealer";
import { GhostBar } from "../ghosts/GhostBar";
import { useGhostChoice } from "../ghosts/ghostChoice";
import { HelpText } from "../help/HelpText";
import { Announcer } from "./announcer";
import { GameFacts } from "./GameFacts";
import { Hints } from "./hints";
import { Menu } from "./Menu";
import { Notices, Speech } from "./Notices";
import { Resign } from "./Resign";
import { sound } from "./sound";
import { Toolbar } from "./Toolbar";
import { tableRulesFor } from "./tableRules";
import { useExercise } from "./useExercise";
import { Win } from "./Win";
import "./game-screen.css";

function PausePanel({ session }: { session: GameSession }) {
  return (
    <div class="pause-panel">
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

export function GameScreen({ game }: { game: Game }) {
  const { route, query } = useLocation();
  const session = useSession(game);
  const wasWon = useMemo(() => session.isWon.peek(), []);
  const announcer = useMemo(() => new Announcer(session), []);
  const hints = useMemo(() => new Hints(session, announcer), []);
  const rules = useMemo(() => tableRulesFor(session, announcer), []);
  const exercise = useExercise(session, hints, announcer, query.try === String(game.seq));
  const [open, setOpen] = useState<"menu" | "help" | "resign" | null>(null);
  const [ghostChoice, chooseGhost] = useGhostChoice(game);
  const { deal, problem } = useDealer();
  const isFresh = session.seq.value === 0;
  useEffect(() => problem && announcer.say(problem.message), [problem]);
  useEffect(() => {
    if (isFresh) sound("deal");
  }, []);

  const close = () => setOpen(null);
  const visitCoach = async () => {
    await session.flush().catch(() => {}); // The coach then sees the moves that did arrive.
    route(`/replay/${game.id}?coach`);
  };
  const dealByKey = () => {
    // A stray key must not leave a game whose clock would run on.
    if (session.game.terms.clock === "server" && !session.hasEnded.value) setOpen("menu");
    else deal();
  };
  useKeys((key) => {
    if (key === "u" || key === "mod+z") session.undo();
    else if (key === "mod+shift+z") session.redo();
    else if (key === "h") hints.ask();
    else if (key === "n" || key === "f2") dealByKey();
    else return false;
    return true;
  });

  const [isPaused, canAct] = [session.isPaused.value, session.canAct.value];
  const { terms } = session.game;
  const mark = hints.advice.value?.mark;
  const marks = useMemo(() => mark && [mark], [mark]);
  return (
    <div class="table-screen game-screen">
      <Toolbar session={session} onHelp={() => setOpen("help")}>
        <div class="status-line">
          <GameFacts session={session} />
          <Notices
            session={session}
            announcer={announcer}
            hints={hints}
            exercise={exercise}
            onCoach={visitCoach}
            onDeal={() => deal()}
          />
        </div>
      </Toolbar>
      <main class="blanket" data-paused={isPaused || undefined}>
        {ghostChoice && (
          <GhostBar
            game={session.game}
            choice={ghostChoice}
            position={session.step.value.position}
            elapsed={() => session.elapsed()}
          />
        )}
        <Table
          position={session.step.value.position}
          unsettled={session.step.value.unsettled}
          rules={canAct ? rules : undefined}
          marks={marks}
          deals={isFresh}
        />
        {isPaused && <PausePanel session={session} />}
        {session.isWon.value && (
          <Win session={session} isNew={!wasWon} ghostChoice={ghostChoice} onCoach={visitCoach} />
        )}
        <Speech announcer={announcer} />
      </main>
      <nav class="game-buttons" aria-label="Game">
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
          ghostChoice={ghostChoice}
          onGhostChoice={chooseGhost}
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
