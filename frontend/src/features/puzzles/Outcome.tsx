import { serverNow } from "../../net/api";
import { RatingDelta, ratingText } from "../../ui/RatingChart";
import type { Attempt } from "./attempts";
import { fromNow, THEMES } from "./words";

/** What a graded attempt changed. */
export function Outcome({ attempt: { rating, drill, purpose } }: { attempt: Attempt }) {
  if (rating) {
    return (
      <p class="puzzle-outcome">
        Puzzle rating <strong>{ratingText(rating)}</strong> <RatingDelta change={rating.change} />
      </p>
    );
  }
  if (purpose === "retry") return <p>A retry is not rated.</p>;
  if (!drill) return null; // A guest's, since added to an account that kept its own rating.
  if (!drill.due_at) return <p>You have learned this one, and it will not come back.</p>;
  return <p>It comes back {fromNow(drill.due_at, serverNow())}.</p>;
}

/** What could not be told before it was graded. */
export function About({ attempt: { drill, difficulty, themes } }: { attempt: Attempt }) {
  return (
    <p class="aside puzzle-about">
      {drill ? (
        <a href={`/replay/${drill.source}?at=${drill.seq}`}>See the game that it came from</a>
      ) : (
        `Difficulty ${difficulty}`
      )}
      {themes.map((theme) => (
        <span key={theme} class="tag">
          {THEMES[theme].name}
        </span>
      ))}
    </p>
  );
}
