/** Shows a stored game on the real table, with the coach beside it. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game, Review, Shapes } from "../../net/types";
import { type Step, stepAt } from "../../rules/log";
import { gameTitle } from "../../ways/registry";
import { t } from "../../words/messages";
import { marksOf } from "../coach/marks";
import { ReviewConsent } from "../coach/ReviewConsent";
import { ReviewPanel } from "../coach/ReviewPanel";
import { reviewHighlights } from "../coach/reviewHighlights";
import { useReview } from "../coach/useReview";
import { playedFrom, type Recording } from "../playback/frames";
import { GameTimeline } from "../playback/GameTimeline";
import { MoveList } from "../playback/MoveList";
import { ReplayView } from "../playback/ReplayView";
import { stepInAddress, useKeptStep } from "../playback/stepInAddress";
import { usePlayback } from "../playback/usePlayback";
import { timelineKey } from "../playback/words";
import { canResume, canReview } from "../results/outcome";
import { backLink } from "./backLink";
import { ReplayActions } from "./ReplayActions";
import { Summary } from "./Summary";
import { TryItYourself } from "./TryItYourself";

interface Props {
  game: Game;
  recording: Recording;
  others: Shapes["Comparison"][];
  onMovedOn(): void;
}

function turningOf(review: Review | undefined, steps: Step[]) {
  if (review?.verdict !== "lost" || review.last_winnable === null) return null;
  const depth = review.last_winnable;
  return { depth, seq: steps.lastIndexOf(stepAt(steps.at(-1) as Step, depth)) };
}

export function Replay({ game, recording, others, onMovedOn }: Props) {
  // The table asks for the coach with `?coach`, History with `?review`, and Progress links to
  // the action at `?at`. `?play` starts the clock. With `?try`, the player looks for the better move.
  const { path, query, route } = useLocation();
  const isAsked = canReview(game) && ("coach" in query || "review" in query);
  const stored = useMemo(() => playedFrom(recording), []);
  const { steps, actions, times } = stored;
  const isWon = game.status === "won";
  const linked = Math.min(Math.max(Number.parseInt(query.at ?? "", 10) || 0, 0), game.seq);
  const [kept] = useState(stepInAddress);
  const first = kept ?? (isAsked && !isWon ? game.seq : Math.max(linked - 1, 0));
  const playback = usePlayback(steps, first, { times, isPlaying: "play" in query });
  useKeptStep(playback);
  const asking = useReview(game, isAsked, onMovedOn);
  const { review, consent, agree, stopAsking } = asking;
  const [isRevealed, setRevealed] = useState(false);
  const turning = useMemo(() => turningOf(review, steps), [review]);
  const marks = useMemo(() => marksOf(review), [review]);
  const played = useMemo(
    () =>
      review?.needed.length ? { ...stored, needed: review.needed, time: review.time } : stored,
    [review],
  );
  const hasOwnPlace = linked > 0 || kept !== undefined || "play" in query;
  useEffect(() => void (turning && !hasOwnPlace && playback.show(turning.seq)), [turning?.seq]);

  const address = `${path}?${"coach" in query ? "coach" : "review"}`;
  if ("try" in query && turning && review?.winning_line.length && canResume(game)) {
    const from = steps[turning.seq] as Step;
    return <TryItYourself game={game} from={from} longest={playback.longest} back={address} />;
  }

  const highlights = reviewHighlights(review, playback, actions, isRevealed);

  const summary = <Summary game={game} played={played} others={others} />;
  const isLive = "coach" in query && canResume(game);
  return (
    <ReplayView
      title={gameTitle(game)}
      back={isLive ? { href: `/play/${game.id}`, label: t("Game") } : backLink(game, query.league)}
      playback={playback}
      highlights={highlights}
      timeline={
        <GameTimeline
          playback={playback}
          game={played}
          marks={marks}
          stretches={review?.stretches}
        />
      }
    >
      {isWon && summary}
      <ReviewPanel
        game={game}
        steps={steps}
        playback={playback}
        asking={asking}
        turning={turning}
        linked={linked}
        isRevealed={isRevealed}
        onReveal={() => setRevealed(true)}
        onTry={() => route(`${address}&try`)}
      />
      {!isWon && summary}
      <section class="panel">
        <h2>{t("Moves")}</h2>
        <p class="aside">{timelineKey(playback.isTimed)}</p>
        <MoveList steps={steps} actions={actions} playback={playback} times={times} marks={marks} />
        <ReplayActions game={game} playback={playback} end={steps.at(-1) as Step} />
      </section>
      {consent === "asking" && <ReviewConsent game={game} onYes={agree} onClose={stopAsking} />}
    </ReplayView>
  );
}
