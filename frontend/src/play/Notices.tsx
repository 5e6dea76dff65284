/** What is said at the foot of the blanket: refusals, hints, and being out of moves. */

import { GraduationCap, RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { accountPage } from "../net/me";
import { legalMoves } from "../rules/moves";
import { Button } from "../ui/controls";
import type { Hints } from "./hints";
import type { Sitting } from "./sitting";

const MESSAGE_MS = 4500;

interface Props {
  sitting: Sitting;
  hints: Hints;
  /** What the coach's exercise has to say, if one is under way. */
  exercise: ComponentChildren;
  onCoach(): void;
}

export function Notices({ sitting, hints, exercise, onCoach }: Props) {
  const { position } = sitting.step.value;
  const hasNoMove = useMemo(() => !legalMoves(position).length, [position]);
  const message = sitting.message.value;
  const advice = hints.advice.value;
  const trouble = sitting.link.trouble.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      sitting.message.value = null;
    }, MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);

  function content(): ComponentChildren {
    if (sitting.isPaused.value) return null;
    if (trouble && !trouble.isPassing) {
      return (
        <p>
          You are signed out, and your last moves are kept on this device.{" "}
          <a href={accountPage("login")}>Sign in to save them</a>
        </p>
      );
    }
    if (message) return <p>{message.text}</p>;
    if (sitting.isWon.value) return null;
    if (hasNoMove || advice?.isLost) {
      return (
        <>
          <p>{hasNoMove ? "No move is left." : advice?.text}</p>
          <div class="row">
            <Button icon={Undo2} label="Undo" onClick={() => sitting.undo()} />
            <Button icon={RotateCcw} label="Restart" onClick={() => sitting.restart()} />
            <Button icon={GraduationCap} label="Coach" primary onClick={onCoach} />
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

export function Speech({ sitting }: { sitting: Sitting }) {
  const speech = sitting.speech.value;
  // A new element each time, so that the same words are spoken again.
  return (
    <div class="unseen" aria-live="polite" data-speech>
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
