/** What is said in the status line: refusals, hints, and a game that cannot go on. */

import { GraduationCap, Shuffle, SkipBack, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { accountPage } from "../../net/me";
import { legalMoves } from "../../rules/moves";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useDealer } from "../dealing/useDealer";
import type { Announcer } from "./announcer";
import type { Hints } from "./hints";
import "./notices.css";

interface Props {
  session: GameSession;
  announcer: Announcer;
  hints: Hints;
  /** What the coach's exercise has to say, if one is under way. */
  exercise: ComponentChildren;
  onCoach(): void;
}

function GameOver({ onCoach }: Pick<Props, "onCoach">) {
  const { deal, problem } = useDealer();
  return (
    <>
      <p>This game is over.</p>
      <div class="row">
        <Button icon={GraduationCap} label="Coach" onClick={onCoach} />
        <Button icon={Shuffle} label="New deal" primary onClick={() => deal()} />
      </div>
      <ProblemNote problem={problem} />
    </>
  );
}

export function Notices({ session, announcer, hints, exercise, onCoach }: Props) {
  const { position } = session.step.value;
  const hasNoMove = useMemo(() => !legalMoves(position).length, [position]);
  const message = announcer.message.value;
  const advice = hints.advice.value;
  const { trouble } = session;
  const { terms } = session.game;

  function content(): ComponentChildren {
    if (session.isPaused.value) return null;
    if (trouble?.code === "start_refused") return <p>{message?.text ?? trouble.message}</p>;
    if (trouble && !trouble.isPassing) {
      return (
        <p>
          You are signed out, and your last moves are kept on this device.{" "}
          <a href={accountPage("login")}>Sign in to save them</a>
        </p>
      );
    }
    if (message) return <p>{message.text}</p>;
    if (session.isWon.value) return null;
    if (session.isOver.value) return <GameOver onCoach={onCoach} />;
    if (hasNoMove || advice?.isLost) {
      return (
        <>
          <p>{hasNoMove ? "No move is left." : advice?.text}</p>
          <div class="row">
            {terms.undo && (
              <>
                <Button icon={Undo2} label="Undo" onClick={() => session.undo()} />
                <Button icon={SkipBack} label="Restart" onClick={() => session.restart()} />
              </>
            )}
            {terms.help !== "none" && (
              <Button icon={GraduationCap} label="Coach" primary onClick={onCoach} />
            )}
          </div>
        </>
      );
    }
    if (hints.isThinking.value) return <p class="slow">Looking for a win…</p>;
    return advice ? <p>{advice.text}</p> : exercise;
  }

  const shown = content();
  return (
    <div class="notices" role="status">
      {shown && <div class="notice">{shown}</div>}
    </div>
  );
}

export function Speech({ announcer }: { announcer: Announcer }) {
  const speech = announcer.speech.value;
  // A new element each time, so that the same words are spoken again.
  return (
    <div class="unseen" aria-live="polite" data-speech>
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
