/** The coach's part of a replay: the way to ask for a review, and then the review. */

import { GraduationCap } from "lucide-preact";
import type { Game } from "../../net/types";
import type { Step } from "../../rules/log";
import { Button } from "../../ui/controls";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { t } from "../../words/messages";
import type { Playback } from "../playback/usePlayback";
import { canReview } from "../results/outcome";
import { parSentence } from "../results/par";
import { Grade } from "./Grade";
import { LostReview, NewDeal, type Turning } from "./LostReview";
import { Moments } from "./Moments";
import { MARKS_ANOTHER } from "./ReviewConsent";
import { marksItself, type useReview } from "./useReview";
import { WinnableReview } from "./WinnableReview";
import "./coach.css";

interface Props {
  game: Game;
  steps: Step[];
  playback: Playback;
  asking: ReturnType<typeof useReview>;
  turning: Turning | null;
  /** A link led to the action at this seq. */
  linked: number;
  isRevealed: boolean;
  onReveal(): void;
  onTry(): void;
}

export function ReviewPanel({ asking, steps, linked, turning, ...rest }: Props) {
  const { game, playback } = rest;
  const { review, busy, problem, consent, ask } = asking;
  if (!review && !(game.mine && canReview(game))) return null;
  return (
    <section class="panel">
      <div class="coach-heading">
        <h2>{t("The coach")}</h2>
        {review && <Grade review={review} isWon={game.status === "won"} />}
      </div>
      {busy && !review && <Waiting>{t("The coach is looking at every move…")}</Waiting>}
      <ProblemNote problem={problem} />
      {review?.status !== "done" && !busy && (
        <>
          <Button icon={GraduationCap} label={t("Review this game")} primary onClick={ask} />
          {marksItself(game) ? (
            <p class="aside">{t("A review before the win marks the game as assisted.")}</p>
          ) : (
            consent && !problem && <p class="aside">{t(MARKS_ANOTHER)}</p>
          )}
        </>
      )}
      {review && (
        <>
          <p class="verdict" role="status">
            {review.summary}
          </p>
          {turning && <LostReview {...rest} review={review} turning={turning} />}
          {review.verdict === "lost" && !turning && game.mine && <NewDeal />}
          {review.verdict === "winnable" && review.winning_line.length > 0 && (
            <WinnableReview game={game} review={review} playback={playback} />
          )}
          {busy && <Waiting>{t("The coach is looking closer…")}</Waiting>}
          <Moments {...review} steps={steps} playback={playback} linked={linked} />
          {review.risks && <p class="aside">{review.risks}</p>}
          {game.par && <p class="aside">{parSentence(game.par, game.par_proved)}</p>}
        </>
      )}
    </section>
  );
}
