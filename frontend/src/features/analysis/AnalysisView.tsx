/** Shows a position on the real table, with the solver's word on whichever step is shown. */

import { GraduationCap, Play, RotateCw } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { lineTo, type Step, stepsThrough } from "../../rules/log";
import { hasUsualCells, isWon } from "../../rules/piles";
import { highlightOf, lit } from "../../table/highlights";
import { Button, Switch } from "../../ui/controls";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { theMove } from "../../words/moves";
import { MoveList } from "../playback/MoveList";
import { ReplayView } from "../playback/ReplayView";
import { usePlayback } from "../playback/usePlayback";
import { AnalysisActions } from "./AnalysisActions";
import type { Given } from "./address";
import type { Analysis } from "./asking";
import { pastedSolution } from "./drafts";
import { MoveOptions, type Option } from "./MoveOptions";
import { PassedOver } from "./ReadingNotes";
import { useAnalysis } from "./useAnalysis";
import { useStepInAddress } from "./useStepInAddress";
import "./analysis.css";

interface Props {
  given: Given;
  /** These step through the moves that came with the position, if any did. */
  steps: Step[];
  at: number;
}

function verdictOf({ verdict, line }: Analysis): string {
  if (verdict === "winnable")
    return t("This can be won, in {moves}.", { moves: moveCount(line.length) });
  return verdict === "lost"
    ? t("This cannot be won. That is proved.")
    : t("The solver cannot tell whether this can be won.");
}

export function AnalysisView({ given, steps: givenSteps, at }: Props) {
  const start = givenSteps[0] as Step;
  const [steps, setSteps] = useState(givenSteps);
  const playback = usePlayback(steps, Math.min(at, givenSteps.length - 1));
  const { step, branch, index, isPlaying } = playback;
  const { position } = step;
  const givenMoves = useMemo(() => lineTo(givenSteps.at(-1) as Step), []);
  useStepInAddress(given, givenMoves, at, playback);
  const pasted = pastedSolution.value;
  const [everyMove, setEveryMove] = useState(false);
  const [pointed, setPointed] = useState<{ step: Step; option: Option }>();
  const asked = useAnalysis(given, step, everyMove, !isPlaying);
  const { analysis, problem } = asked;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Without moves of its own, a position is stepped through along its win.
    const isAtStart = givenSteps.length === 1 && step === start && !branch;
    if (isAtStart && analysis?.line.length) setSteps(stepsThrough(start, analysis.line));
  }, [analysis]);
  const moves = useMemo(() => lineTo(steps.at(-1) as Step), [steps]);

  const from = branch?.from ?? index;
  const sinceLeaving = lineTo(step).slice(from);
  const ahead = lineTo((branch?.steps ?? steps).at(-1) as Step).slice(step.depth);
  const playWin = (line: string[]) => {
    if (`${line}` === `${ahead}`) playback.toggle();
    else playback.playOut(t("The win"), from, [...sinceLeaving, ...line], sinceLeaving.length);
  };
  const tryMove = ({ move, line }: Option) => {
    playback.playOut(
      t("Your move"),
      from,
      [...sinceLeaving, move, ...line],
      sinceLeaving.length + 1,
    );
    playback.pause();
    heading.current?.focus(); // The button that had the focus is about to go.
  };

  const next = analysis?.line[0];
  const nextGiven = branch ? undefined : givenMoves[index];
  const pointedAt = nextGiven ?? next;
  const option = pointed?.step === step ? pointed.option : undefined;
  const highlights = [lit(analysis?.why?.never_uncovered ?? [])];
  if (option)
    highlights.push(highlightOf(position, option.move, option.verdict === "lost" ? "bad" : "good"));
  else if (pointedAt && !isPlaying) highlights.push(highlightOf(position, pointedAt, "good"));

  const cells = t(["{count} cell", "{count} cells"], { count: position.cells.length }).replace(
    " ",
    "\u00a0",
  );
  const name = given.deal ? t("Deal {deal}", { deal: given.deal }) : t("Position");
  return (
    <ReplayView
      title={hasUsualCells(position) ? name : t("{title} ({cells})", { title: name, cells })}
      back={{ href: "/analysis", label: t("Analysis") }}
      trunk={phrase("the line")}
      playback={playback}
      highlights={highlights}
    >
      <section class="panel">
        <h2 ref={heading} class="verdict" tabIndex={-1} aria-live={isPlaying ? "off" : "polite"}>
          {isWon(position)
            ? t("Every card is home.")
            : analysis
              ? verdictOf(analysis)
              : t("Can it be won?")}
        </h2>
        {analysis?.why && <p>{analysis.why.text}</p>}
        {pointedAt && (
          <p class="aside next-move">
            {nextGiven
              ? t("The next move given is {move}.", { move: theMove(position, pointedAt) })
              : t("Next, move {move}.", { move: theMove(position, pointedAt) })}
          </p>
        )}
        {next && (
          <Button
            icon={Play}
            label={nextGiven ? t("Play the solver’s win") : t("Play the win")}
            primary={!nextGiven}
            disabled={isPlaying}
            onClick={() => playWin(analysis.line)}
          />
        )}
        {pasted && `${pasted.line}` === `${givenMoves}` && <PassedOver reading={pasted} />}
        {problem?.code === "would_assist" ? (
          <>
            <p role="status">
              {problem.message} {t("The mark cannot be taken off.")}
            </p>
            <Button
              icon={GraduationCap}
              label={t("Analyse it anyway")}
              onClick={asked.acceptAssisted}
            />
          </>
        ) : (
          <ProblemNote problem={problem} />
        )}
        {problem?.isPassing && (
          <Button icon={RotateCw} label={t("Try again")} onClick={asked.retry} />
        )}
        {!isWon(position) && (
          <Switch label={t("Mark every move")} on={everyMove} onChange={setEveryMove} />
        )}
        {asked.isLooking && <Waiting>{t("The solver is looking…")}</Waiting>}
        {everyMove && analysis?.moves && (
          <MoveOptions
            position={position}
            options={analysis.moves}
            onPoint={(each) => setPointed(each ? { step, option: each } : undefined)}
            onPlay={tryMove}
          />
        )}
      </section>
      <section class="panel">
        <AnalysisActions given={given} end={(branch?.steps ?? steps).at(-1) as Step} step={step} />
        {moves.length > 0 && (
          <>
            <h2>{givenSteps.length > 1 ? t("The moves given") : t("The shortest win found")}</h2>
            <MoveList steps={steps} actions={moves} playback={playback} />
          </>
        )}
      </section>
    </ReplayView>
  );
}
