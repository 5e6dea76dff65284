import { serverNow } from "../../net/api";
import { RatingDelta, ratingText } from "../../ui/RatingChart";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import type { PuzzleAttempt } from "./attempts";
import { fromNow, THEMES } from "./words";

/** Says what a graded attempt changed. */
export function Outcome({ attempt: { rating, drill, purpose } }: { attempt: PuzzleAttempt }) {
  if (rating) {
    return (
      <p class="puzzle-outcome">
        {rich("Puzzle rating {rating}", { rating: <strong>{ratingText(rating)}</strong> })}{" "}
        <RatingDelta change={rating.change} />
      </p>
    );
  }
  if (purpose === "retry") return <p>{t("A retry is not rated.")}</p>;
  // It was a guest's, and has since been added to an account that kept its own rating.
  if (!drill) return null;
  if (!drill.due_at) return <p>{t("You have learned this one, and it will not come back.")}</p>;
  return <p>{t("It comes back {when}.", { when: fromNow(drill.due_at, serverNow()) })}</p>;
}

/** Says what could not be told before the attempt was graded. */
export function About({ attempt: { drill, difficulty, themes } }: { attempt: PuzzleAttempt }) {
  return (
    <p class="aside puzzle-about">
      {drill ? (
        <a href={`/replay/${drill.source}?at=${drill.seq}`}>
          {t("See the game that it came from")}
        </a>
      ) : (
        t("Difficulty {difficulty}", { difficulty: String(difficulty) })
      )}
      {themes.map((theme) => (
        <span key={theme} class="tag">
          {t(THEMES[theme].name)}
        </span>
      ))}
    </p>
  );
}
