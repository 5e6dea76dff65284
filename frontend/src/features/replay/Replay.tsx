/** A stored game on the real table, with the coach beside it. */

import { GraduationCap } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game, Review } from "../../net/types";
import { firstStep, isMove, type Step, stepAt, stepsThrough } from "../../rules/log";
import { markOf } from "../../table/marks";
import type { Mark } from "../../table/PileView";
import { Button } from "../../ui/controls";
import { clock, gameTitle } from "../../ui/format";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { LostReview } from "../coach/LostReview";
import { NeededChart } from "../coach/NeededChart";
import { MARKS_ANOTHER, ReviewConsent } from "../coach/ReviewConsent";
import { marksItself, useReview } from "../coach/useReview";
import { MOMENT_TAGS, WinReview } from "../coach/WinReview";
import { MoveList } from "../playback/MoveList";
import { movesInAll } from "../playback/numbering";
import { ReplayView } from "../playback/ReplayView";
import { usePlayback } from "../playback/usePlayback";
import { canResume, outcomeOf } from "../results/outcome";
import { historyAddress } from "./historyAddress";
import { ReplayActions } from "./ReplayActions";

interface Props {
  game: Game;
  actions: string[];
  onMovedOn(): void;
}

function turningOf(review: Review | undefined, steps: Step[]) {
  if (review?.verdict !== "lost" || review.last_winnable === null) return null;
  const depth = review.last_winnable;
  return { depth, seq: steps.lastIndexOf(stepAt(steps.at(-1) as Step, depth)) };
}

function tagsOf(review: Review | undefined): Map<number, string> {
  const moments = review?.moments.toReversed() ?? [];
  const tags = new Map(moments.map(({ seq, kind }) => [seq, MOMENT_TAGS[kind]]));
  return review?.losing_seq ? tags.set(review.losing_seq, "lost here") : tags;
}

export function Replay({ game, actions, onMovedOn }: Props) {
  // The table asks for the coach with `?coach`, and History with `?review`.
  const { query } = useLocation();
  const isAsked = "coach" in query || "review" in query;
  const steps = useMemo(() => stepsThrough(firstStep(game.start), actions), []);
  const playback = usePlayback(steps, isAsked && game.status !== "won" ? game.seq : 0);
  const { review, busy, problem, consent, ask, agree, stopAsking } = useReview(
    game,
    isAsked,
    onMovedOn,
  );
  const [isRevealed, setRevealed] = useState(false);
  const turning = useMemo(() => turningOf(review, steps), [review]);
  const tags = useMemo(() => tagsOf(review), [review]);
  useEffect(() => void (turning && playback.show(turning.seq)), [turning]);

  const seq = playback.branch?.from ?? playback.index;
  const marks: Mark[] = [];
  if (!playback.branch) {
    const { position } = playback.step;
    const next = actions[seq];
    const flagged = review?.moments.find((each) => each.seq === seq + 1 && each.line.length);
    const better = seq === turning?.seq && isRevealed ? review?.better_move : flagged?.line[0];
    if (next && isMove(next) && tags.has(seq + 1)) marks.push(markOf(position, next, "bad"));
    if (better) marks.push(markOf(position, better, "good"));
  }

  const isLive = "coach" in query && canResume(game);
  const outside = game.mine
    ? { href: historyAddress.value, label: "History" }
    : { href: "/", label: "Home" };
  return (
    <ReplayView
      title={gameTitle(game)}
      back={isLive ? { href: `/play/${game.id}`, label: "Game" } : outside}
      playback={playback}
      marks={marks}
    >
      {(game.mine || review) && (
        <section class="panel">
          <h2>The coach</h2>
          {busy && <Waiting>The coach is looking at every move…</Waiting>}
          <ProblemNote problem={problem} />
          {!review && !busy && (
            <>
              <Button icon={GraduationCap} label="Review this game" primary onClick={ask} />
              {marksItself(game) ? (
                <p class="aside">A review before the win marks the game as assisted.</p>
              ) : (
                consent && !problem && <p class="aside">{MARKS_ANOTHER}</p>
              )}
            </>
          )}
          {review && (
            <p class="verdict" role="status">
              {review.summary}
            </p>
          )}
          {review && turning && (
            <LostReview
              game={game}
              review={review}
              playback={playback}
              turning={turning}
              isRevealed={isRevealed}
              onReveal={() => setRevealed(true)}
            />
          )}
          {review && game.status === "won" && (
            <WinReview steps={steps} game={game} review={review} playback={playback} />
          )}
          {review && review.needed.length > 1 && (
            <NeededChart
              end={steps.at(-1) as Step}
              needed={review.needed}
              current={seq}
              onPick={playback.show}
            />
          )}
        </section>
      )}
      <section class="panel">
        <h2>Moves</h2>
        <p class="aside">
          <bdi>{game.player}</bdi>: {movesInAll(game)} in {clock(game.elapsed_ms)},{" "}
          {outcomeOf(game)}
        </p>
        <MoveList steps={steps} actions={actions} playback={playback} tags={tags} />
        <ReplayActions game={game} seq={seq} />
      </section>
      {consent === "asking" && <ReviewConsent game={game} onYes={agree} onClose={stopAsking} />}
    </ReplayView>
  );
}
