import type { ComponentChildren } from "preact";
import type { Shapes } from "../../net/types";
import { count } from "../../ui/format";
import { RatingChart, RatingDelta, ratingText } from "../../ui/RatingChart";

interface Props {
  name: string;
  rating: Shapes["RatingRecord"] | null;
  /** Shown until there is one. */
  children: ComponentChildren;
}

function Rating({ name, rating, children }: Props) {
  const last = rating?.history.at(-1);
  return (
    <>
      <header>
        <h2>{name}</h2>
        {rating && (
          <p class="rating-now">
            <strong>{ratingText(rating)}</strong> {last && <RatingDelta change={last.change} />}
          </p>
        )}
      </header>
      {rating && <RatingChart name={name} history={rating.history} />}
      <p class="aside">
        {!rating
          ? children
          : rating.provisional
            ? "Provisional, until more results make it sure."
            : `From ${count(rating.results, "result")}. Its best is ${rating.best}, leaving out the provisional start${rating.history[0]?.provisional ? ", which is dashed" : ""}.`}
      </p>
    </>
  );
}

export function Ratings({ profile }: { profile: Shapes["Profile"] }) {
  return (
    <section class="panel">
      <Rating name="Rating" rating={profile.rating}>
        None yet. It comes from rated races, and from <a href="/daily">dailies</a> once they close.
      </Rating>
      <Rating name="Puzzle rating" rating={profile.puzzle_rating}>
        None yet. It comes from <a href="/puzzles">puzzles</a>.
      </Rating>
    </section>
  );
}
