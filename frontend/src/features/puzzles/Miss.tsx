/** The coach explains a failed attempt. The solution stays hidden until it is asked for. */

import { ArrowRight, Eye, RotateCcw } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Shapes } from "../../net/types";
import { firstStep, stepsThrough } from "../../rules/log";
import { highlightOf, lit } from "../../table/highlights";
import type { Highlight } from "../../table/PileView";
import { Button } from "../../ui/controls";
import { useKeys } from "../../ui/useKeys";
import { phrase, t } from "../../words/messages";
import { BetterWay, RuleOfThumb } from "../coach/Teaching";
import { ReplayView } from "../playback/ReplayView";
import { type Playback, usePlayback } from "../playback/usePlayback";
import { type PuzzleAttempt, useOpening } from "./attempts";
import { OpeningNote } from "./OpeningNote";
import { About, Outcome } from "./Outcome";
import { goalOf, titleOf } from "./words";

interface Props {
  attempt: PuzzleAttempt;
  explanation: Shapes["Explanation"];
}

function highlightsOf(
  { attempt, explanation }: Props,
  { branch, index, step }: Playback,
): Highlight[] {
  if (branch) {
    const move = branch.steps[index + 1]?.move;
    return move ? [highlightOf(step.position, move, "good")] : [];
  }
  const { decided_at, game } = attempt;
  if (decided_at === null || index + 1 < decided_at) return [];
  const stuck = lit([explanation.hindered, ...(explanation.why?.never_uncovered ?? [])]);
  const losing = index < decided_at && game.line[index];
  return losing ? [stuck, highlightOf(step.position, losing, "bad")] : [stuck];
}

function verdictOf({ attempt: { kind, decided_at: number }, explanation }: Props): string {
  if (number === null) return t("You gave this one up.");
  if (explanation.summary) return explanation.summary;
  return kind === "finish"
    ? t("Move {number} was too slow.", { number })
    : t("Move {number} lost the game.", { number });
}

export function Miss(props: Props) {
  const { attempt, explanation } = props;
  const { game, decided_at } = attempt;
  const { kept, solution } = explanation;
  const steps = useMemo(
    () => stepsThrough(firstStep(game.start), game.line.slice(0, decided_at ?? undefined)),
    [],
  );
  const playback = usePlayback(steps, decided_at === null ? 0 : decided_at - 1);
  const [isRevealed, setRevealed] = useState(false);
  const opening = useOpening();
  const { next, retry, busy } = opening;
  const line = solution.slice(kept);
  const reveal = () => {
    setRevealed(true);
    playback.playOut(t("Solution"), kept, line);
  };
  // These are none of the table's keys, since a quick player is by now typing the next move.
  useKeys((key) => {
    if (key === "n") next();
    else if (key === "t") retry(attempt);
    else if (key === "s") reveal();
    else return false;
    return true;
  });
  const verdict = useRef<HTMLParagraphElement>(null);
  useEffect(() => verdict.current?.focus({ preventScroll: true }), []);

  return (
    <ReplayView
      title={titleOf(attempt)}
      back={{ href: "/puzzles", label: t("Puzzles") }}
      trunk={phrase("yours")}
      playback={playback}
      highlights={highlightsOf(props, playback)}
    >
      <section class="panel puzzle-miss" aria-labelledby="puzzle-result">
        <header id="puzzle-result">
          <h2>{t("Missed", { context: "a puzzle that was failed" })}</h2>
          <Outcome attempt={attempt} />
        </header>
        <p class="verdict" ref={verdict} tabIndex={-1}>
          {verdictOf(props)}
        </p>
        <div class="row">
          <Button
            icon={RotateCcw}
            label={t("Try again")}
            disabled={busy}
            onClick={() => retry(attempt)}
          />
          <Button icon={Eye} label={t("Solution")} onClick={reveal} />
          <Button icon={ArrowRight} label={t("Next")} primary disabled={busy} onClick={next} />
        </div>
        <OpeningNote of={opening} />
        {isRevealed && <BetterWay {...explanation} line={line} from={kept} playback={playback} />}
        {explanation.why && <p>{explanation.why.text}</p>}
        <RuleOfThumb text={explanation.lesson} />
        <p class="aside">{t("The goal: {goal}.", { goal: goalOf(attempt) })}</p>
        <About attempt={attempt} />
      </section>
    </ReplayView>
  );
}
