import { serverNow } from "../../net/api";
import { RatingDelta, ratingText } from "../../ui/RatingChart";
import type { Attempt } from "./attempts";
import { fromNow, THEMES } from "./words";

/** What a graded attempt changed, and what could not be told before. */
export function Outcome({ attempt }: { attempt: Attempt }) {
  const { rating, drill, purpose, difficulty, themes } = attempt;
  return (
    <div class="puzzle-outcome">
      {rating && (
        <p>
          Your rating <strong>{ratingText(rating)}</strong> <RatingDelta change={rating.change} />
        </p>
      )}
      {purpose === "retry" && <p>A retry is not rated.</p>}
      {drill && purpose === "drill" && (
        <p>
          {drill.due_at
            ? `It comes back ${fromNow(drill.due_at, serverNow())}.`
            : "You have learned this one, and it will not come back."}
        </p>
      )}
      <p class="aside">
        {drill ? (
          <a href={`/replay/${drill.source}?at=${drill.seq}`}>See the game that it came from</a>
        ) : (
          `Puzzle rated ${difficulty}`
        )}
        {themes.map((theme) => (
          <span key={theme} class="tag">
            {THEMES[theme].name}
          </span>
        ))}
      </p>
    </div>
  );
}
