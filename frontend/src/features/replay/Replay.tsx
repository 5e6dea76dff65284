/** Shows a stored game on the real table, with the coach beside it. */

import { GraduationCap } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game, Review } from "../../net/types";
import { firstStep, type Step, stepAt, stepsThrough } from "../../rules/log";
import { Button } from "../../ui/controls";
import { clock } from "../../ui/format";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { ProfileLink } from "../../ui/PlayerLink";
import { gameTitle, wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { Grade } from "../coach/Grade";
import { LostReview, NewDeal } from "../coach/LostReview";
import { MOMENT_TAGS, Moments } from "../coach/Moments";
import { NeededChart } from "../coach/NeededChart";
import { MARKS_ANOTHER, ReviewConsent } from "../coach/ReviewConsent";
import { reviewHighlights } from "../coach/reviewHighlights";
import { marksItself, useReview } from "../coach/useReview";
import { WinReview } from "../coach/WinReview";
import { MoveList } from "../playback/MoveList";
import { movesInAll } from "../playback/numbering";
import { ReplayView } from "../playback/ReplayView";
import { usePlayback } from "../playback/usePlayback";
import { canResume, canReview, outcomeWords } from "../results/outcome";
import { historyAddress } from "./historyAddress";
import { ReplayActions } from "./ReplayActions";
import { TryItYourself } from "./TryItYourself";

/** Returns the link to where a game is listed. A league's link to a mate's game names the league. */
function backLink(game: Game, league?: string) {
  if (game.mine) return { href: historyAddress.value, label: t("History") };
  return wayOf(game).listedAt?.(game, league) ?? { href: "/", label: t("Home") };
}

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
  const tags = new Map(moments.map(({ seq, kind }) => [seq, t(MOMENT_TAGS[kind])]));
  return review?.losing_seq ? tags.set(review.losing_seq, t("lost here")) : tags;
}

export function Replay({ game, actions, onMovedOn }: Props) {
  // The table asks for the coach with `?coach`, History with `?review`, and Statistics links to
  // the action at `?at`. With `?try`, the player looks for the better move.
  const { path, query, route } = useLocation();
  const isAsked = canReview(game) && ("coach" in query || "review" in query);
  const steps = useMemo(() => stepsThrough(firstStep(game.start), actions), []);
  const isWon = game.status === "won";
  const linked = Math.min(Math.max(Number.parseInt(query.at ?? "", 10) || 0, 0), game.seq);
  const playback = usePlayback(steps, isAsked && !isWon ? game.seq : Math.max(linked - 1, 0));
  const { review, busy, problem, consent, ask, agree, stopAsking } = useReview(
    game,
    isAsked,
    onMovedOn,
  );
  const [isRevealed, setRevealed] = useState(false);
  const turning = useMemo(() => turningOf(review, steps), [review]);
  const tags = useMemo(() => tagsOf(review), [review]);
  useEffect(() => void (turning && !linked && playback.show(turning.seq)), [turning?.seq]);

  const address = `${path}?${"coach" in query ? "coach" : "review"}`;
  if ("try" in query && turning && review?.winning_line.length && canResume(game)) {
    const from = steps[turning.seq] as Step;
    return <TryItYourself game={game} from={from} longest={playback.longest} back={address} />;
  }

  const seq = playback.branch?.from ?? playback.index;
  const highlights = reviewHighlights(review, playback, actions, isRevealed);

  const isLive = "coach" in query && canResume(game);
  return (
    <ReplayView
      title={gameTitle(game)}
      back={isLive ? { href: `/play/${game.id}`, label: t("Game") } : backLink(game, query.league)}
      playback={playback}
      highlights={highlights}
    >
      {((game.mine && canReview(game)) || review) && (
        <section class="panel">
          <div class="coach-heading">
            <h2>{t("The coach")}</h2>
            {review && <Grade review={review} isWon={isWon} />}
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
              onTry={() => route(`${address}&try`)}
            />
          )}
          {review?.verdict === "lost" && !turning && game.mine && <NewDeal />}
          {review && busy && <Waiting>{t("The coach is looking closer…")}</Waiting>}
          {review && isWon && <WinReview game={game} review={review} />}
          {review && (
            <Moments moments={review.moments} steps={steps} playback={playback} linked={linked} />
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
        <h2>{t("Moves")}</h2>
        <p class="aside">
          {rich("{player}: {moves} in {time}, {outcome}", {
            player: <ProfileLink name={game.player} />,
            moves: movesInAll(game),
            time: clock(game.elapsed_ms),
            outcome: outcomeWords(game),
          })}
        </p>
        <MoveList steps={steps} actions={actions} playback={playback} tags={tags} />
        <ReplayActions game={game} playback={playback} end={steps.at(-1) as Step} />
      </section>
      {consent === "asking" && <ReviewConsent game={game} onYes={agree} onClose={stopAsking} />}
    </ReplayView>
  );
}
