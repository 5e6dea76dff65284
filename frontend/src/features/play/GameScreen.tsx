/** Draws the table, and everything around it while a game is played. */

import { Play } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game } from "../../net/types";
import { useSession } from "../../session/browser";
import type { GameSession } from "../../session/GameSession";
import { Table } from "../../table/Table";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { useKeys } from "../../ui/useKeys";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { HintConsent } from "../coach/HintConsent";
import { stage } from "../dealing/DealerDialog";
import { useDealer } from "../dealing/useDealer";
import { GhostBar } from "../ghosts/GhostBar";
import { type GhostChoice, useGhostChoice } from "../ghosts/ghostChoice";
import { LazyHelp } from "../help/LazyHelp";
import { Announcer } from "./announcer";
import { GameButtons } from "./GameButtons";
import { GameFacts } from "./GameFacts";
import { Hints } from "./hints";
import { Menu } from "./Menu";
import { Notices, Speech } from "./Notices";
import { Resign } from "./Resign";
import type { ScreenParts } from "./screenParts";
import { sound } from "./sound";
import { Toolbar } from "./Toolbar";
import { tableRulesFor } from "./tableRules";
import { Win } from "./Win";
import "./game-screen.css";

function PausePanel({ session }: { session: GameSession }) {
  return (
    <div class="pause-panel">
      <div class="panel">
        <h2>{t("Paused")}</h2>
        {!wayOf(session.game).hidesClock?.(session.game) && (
          <p>
            {session.game.terms.clock === "server"
              ? t("This game’s clock keeps running.")
              : t("The clock is stopped.")}
          </p>
        )}
        <Button icon={Play} label={t("Resume")} primary onClick={() => session.setPaused(false)} />
      </div>
    </div>
  );
}

function LeftPanel({ session }: { session: GameSession }) {
  return (
    <div class="pause-panel">
      <div class="panel" role="status">
        <h2>{t("You left this game")}</h2>
        <p>{t("A new deal began in another window.")}</p>
        <Button icon={Play} label={t("Resume")} primary onClick={() => session.setLeft(false)} />
      </div>
    </div>
  );
}

interface TableProps {
  session: GameSession;
  announcer: Announcer;
  hints: Hints;
  ghostChoice: GhostChoice | null;
}

/** The table is drawn apart from the screen, so that the frame which shows a move has little else to draw. */
function GameTable({ session, announcer, hints, ghostChoice }: TableProps) {
  const rules = useMemo(() => tableRulesFor(session, announcer), []);
  const { position, unsettled } = session.step.value;
  const isFresh = session.seq.peek() === 0;
  useEffect(() => {
    if (isFresh) sound("deal");
  }, []);
  return (
    <>
      {ghostChoice && (
        <GhostBar
          game={session.game}
          choice={ghostChoice}
          position={position}
          elapsed={() => session.elapsed()}
        />
      )}
      <Table
        position={position}
        unsettled={unsettled}
        rules={session.canAct.value ? rules : undefined}
        highlights={hints.advice.value?.highlights}
        deals={isFresh}
      />
    </>
  );
}

export function GameScreen({
  game,
  parts,
}: {
  game: Game;

  parts?: ScreenParts;
}) {
  const { route } = useLocation();
  const session = useSession(game, Boolean(wayOf(game).isLeftByNewDeal));
  const isNew = useMemo(() => !session.hasEnded.peek(), []);
  const announcer = useMemo(() => new Announcer(session), []);
  const hints = useMemo(() => new Hints(session, announcer), []);
  const [open, setOpen] = useState<"menu" | "help" | "resign" | null>(null);
  const [ghostChoice, chooseGhost] = useGhostChoice(game);
  const { deal, problem } = useDealer();
  useEffect(() => problem && announcer.say(problem.message), [problem]);

  const close = () => setOpen(null);
  const visitCoach = async () => {
    await session.flush().catch(() => {}); // The coach then sees the moves that did arrive.
    route(`/replay/${game.id}?coach`);
  };
  const dealByKey = () => {
    // A stray key must not leave a game whose clock would run on.
    if (parts || (session.game.terms.clock === "server" && !session.hasEnded.value))
      setOpen("menu");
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

  const seat = { session, visitCoach };
  const showsResult = session.isWon.value || (session.game.final && wayOf(game).Result);
  const isPaused = session.isPaused.value;
  // While this tab deals, it is the one that leaves the game.
  const isLeft = session.isLeft.value && !stage.value;
  return (
    <div class="table-screen game-screen">
      <Toolbar session={session} title={parts?.title} onHelp={() => setOpen("help")}>
        <div class="status-line">
          {parts ? parts.facts?.(seat) : <GameFacts session={session} />}
          <Notices
            session={session}
            announcer={announcer}
            hints={hints}
            onCoach={visitCoach}
            onDeal={parts ? undefined : () => deal()}
            onResign={() => setOpen("resign")}
          />
        </div>
      </Toolbar>
      <main class="blanket" data-paused={isPaused || isLeft || undefined}>
        {parts?.strip?.(seat)}
        <GameTable
          session={session}
          announcer={announcer}
          hints={hints}
          ghostChoice={ghostChoice}
        />
        {isLeft ? <LeftPanel session={session} /> : isPaused && <PausePanel session={session} />}
        {session.hasEnded.value && parts?.ending({ ...seat, isNew })}
        {showsResult && !parts && (
          <Win session={session} isNew={isNew} ghostChoice={ghostChoice} onCoach={visitCoach} />
        )}
        <Speech announcer={announcer} />
      </main>
      <GameButtons session={session} onHint={() => hints.ask()} onMenu={() => setOpen("menu")} />
      {open === "menu" && (
        <Menu
          game={session.game}
          hasEnded={session.hasEnded.value}
          tiles={parts && (parts.menu?.({ ...seat, close }) ?? false)}
          ghostChoice={ghostChoice}
          onGhostChoice={chooseGhost}
          onResign={() => setOpen("resign")}
          onCoach={visitCoach}
          onClose={close}
        />
      )}
      {open === "resign" && !session.hasEnded.value && (
        <Resign session={session} question={parts?.resigning} onClose={close} />
      )}
      {open === "help" && (
        <Dialog title={t("Help")} class="wide" onClose={close}>
          <LazyHelp />
        </Dialog>
      )}
      {hints.needsConsent.value && (
        <HintConsent
          game={session.game}
          onYes={() => hints.ask(true)}
          onClose={() => {
            hints.needsConsent.value = false;
          }}
        />
      )}
    </div>
  );
}
