import type { ComponentChildren } from "preact";
import type { Shapes } from "../../net/types";
import { RatingChart } from "../../ui/RatingChart";
import { sentences, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";

interface Props {
  name: string;
  rating: Shapes["RatingRecord"] | null;
  /** This is shown until there is a rating. */
  children: ComponentChildren;
}

function basisOf({ provisional, results: count, best, history }: Shapes["RatingRecord"]): string {
  if (provisional) return t("Provisional, until more results make it sure.");
  return sentences(
    t(["From {count} result.", "From {count} results."], { count }),
    history[0]?.provisional
      ? t("Its best is {best}, leaving out the provisional start, which is dashed.", {
          best: String(best),
        })
      : t("Its best is {best}, leaving out the provisional start.", { best: String(best) }),
  );
}

function Rating({ name, rating, children }: Props) {
  return rating ? (
    <RatingChart name={name} history={rating.history} note={basisOf(rating)} />
  ) : (
    <p>
      <strong>{name}</strong> <span class="aside">{children}</span>
    </p>
  );
}

export function Ratings({ profile }: { profile: Shapes["Profile"] }) {
  return (
    <>
      <Rating name={t("Rating")} rating={profile.rating}>
        {rich(
          "None yet. It comes from rated races, and from {link}dailies{/link} once they close.",
          { link: linkTo("/daily") },
        )}
      </Rating>
      <Rating name={t("Puzzle rating")} rating={profile.puzzle_rating}>
        {rich("None yet. It comes from {link}puzzles{/link}.", { link: linkTo("/puzzles") })}
      </Rating>
    </>
  );
}
