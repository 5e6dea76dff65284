/**
 * "Try it yourself", from the move whose number is in the address, so that a reload keeps it. Any
 * move that keeps a win is a right answer, unless it decides nothing.
 */

import { Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isReversible } from "../../rules/circles";
import type { Step } from "../../rules/log";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import type { Announcer } from "./announcer";
import type { Hints } from "./hints";

function isDecided(step: Step | undefined, depth: number): boolean {
  return !!step && step.depth > depth && (!isReversible(step) || isDecided(step.before, depth));
}

export function useExercise(
  session: GameSession,
  hints: Hints,
  announcer: Announcer,
): ComponentChildren {
  const { path, query, route } = useLocation();
  const depth = Number.parseInt(query.try ?? "", 10);
  const step = session.step.value;
  const isAnswered = useMemo(() => isDecided(step, depth), [step, depth]);
  const [wrong, setWrong] = useState<Step>();
  const end = (words?: string) => {
    if (words) announcer.say(words);
    route(path, true);
  };
  useEffect(() => {
    if (Number.isNaN(depth)) return;
    if (session.hasEnded.value) return end();
    if (step.depth < depth) return end("You went back past the exercise, so it is over.");
    if (!isAnswered) return;
    let isHere = true;
    hints.fetch().then((hint) => {
      if (!hint || !isHere) return;
      if (hint.verdict === "lost") setWrong(step);
      else end(hint.verdict === "winnable" ? "That keeps a win open. Play on!" : hint.text);
    });
    return () => {
      isHere = false;
    };
  }, [step]);

  if (step.depth === depth) return <p>A win is still open here. Find a move that keeps it.</p>;
  if (step.depth > depth && !isAnswered) {
    return <p>That can be taken straight back, so it decides nothing yet. Keep looking.</p>;
  }
  return (
    wrong === step && (
      <>
        <p>No win is left after that one.</p>
        <Button icon={Undo2} label="Try another" onClick={() => session.undo()} />
      </>
    )
  );
}
