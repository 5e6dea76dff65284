/** "Try it yourself": any move that keeps a win is a right answer. */

import { Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import type { Announcer } from "./announcer";
import type { Hints } from "./hints";

export function useExercise(
  session: GameSession,
  hints: Hints,
  announcer: Announcer,
  isAsked: boolean,
): ComponentChildren {
  const step = session.step.value;
  const [from, setFrom] = useState(isAsked ? step : null);
  const [isWrong, setWrong] = useState(false);
  useEffect(() => {
    setWrong(false);
    if (!from || step === from) return;
    if (step.before !== from || session.isWon.value) return setFrom(null);
    hints.fetch().then((hint) => {
      if (hint?.verdict === "lost") setWrong(true);
      else if (hint) {
        announcer.say(hint.verdict === "winnable" ? "That keeps a win open. Play on!" : hint.text);
        setFrom(null);
      }
    });
  }, [step]);

  if (step === from) return <p>A win is still open here. Find a move that keeps it.</p>;
  return (
    isWrong && (
      <>
        <p>No win is left after that one.</p>
        <Button icon={Undo2} label="Try another" onClick={() => session.undo()} />
      </>
    )
  );
}
