/** A stored game on the real table, with the coach beside it. */

import { GraduationCap } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game, Review } from "../net/types";
import { AssistConsent } from "../play/AssistConsent";
import { firstStep, isMove, movesMade, type Step, stepAt, stepsThrough } from "../rules/log";
import { markOf } from "../table/marks";
import type { Mark } from "../table/PileView";
import { Button } from "../ui/controls";
import { clock, count, gameTitle } from "../ui/format";
import { ProblemNote, Waiting } from "../ui/Loaded";
import { LostReview } from "./LostReview";
import { MoveList } from "./MoveList";
import { NeededChart } from "./NeededChart";
import { ReplayActions } from "./ReplayActions";
import { ReplayView } from "./ReplayView";
import { usePlayback } from "./usePlayback";
import { useReview } from "./useReview";
import { MOMENT_TAGS, WinReview } from "./WinReview";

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
  const isAsked = "coach" in useLocation().query;
  const steps = useMemo(() => stepsThrough(firstStep(game.start), actions), []);
  const made = useMemo(() => movesMade(actions), []);
  const playback = usePlayback(steps, isAsked && game.status !== "won" ? game.seq : 0);
  const { review, ask, busy, problem } = useReview(game, isAsked, onMovedOn);
  const [isRevealed, setRevealed] = useState(false);
  const [declined, setDeclined] = useState<unknown>();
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

  const needsConsent = problem?.code === "would_assist";
  const isLive = game.mine && isAsked && game.status !== "won";
  const outside = game.mine ? { href: "/history", label: "History" } : { href: "/", label: "Home" };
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
          {!needsConsent && <ProblemNote problem={problem} />}
          {!review && !busy && (
            <Button icon={GraduationCap} label="Review this game" primary onClick={() => ask()} />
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
              turning={{ ...turning, move: made[turning.seq] ?? 0 }}
              isRevealed={isRevealed}
              onReveal={() => setRevealed(true)}
            />
          )}
          {review && game.status === "won" && (
            <WinReview made={made} game={game} review={review} playback={playback} />
          )}
          {review && review.needed.length > 1 && (
            <NeededChart
              moves={game.moves}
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
          <bdi>{game.player}</bdi>: {count(game.moves, "move")} in {clock(game.elapsed_ms)}
          {game.status === "won" ? ", won" : ", unfinished"}
        </p>
        <MoveList steps={steps} actions={actions} playback={playback} tags={tags} />
        <ReplayActions game={game} seq={seq} />
      </section>
      {needsConsent && declined !== problem && (
        <AssistConsent onYes={() => ask(true)} onClose={() => setDeclined(problem)} />
      )}
    </ReplayView>
  );
}
