import { me } from "../../net/me";
import type { Daily } from "../../net/types";
import { profileAddress } from "../../ui/PlayerLink";
import { RatingDelta } from "../../ui/RatingChart";
import { rich } from "../../words/rich";

/** Says what a closed day did to the player's rating. Before that, a rating is no news. */
export function OwnRating({ daily: { rating, closed } }: { daily: Daily }) {
  if (!rating || !closed) return null;
  const value = (
    <a href={profileAddress(me.value.name ?? "")}>
      <strong>{rating.value}</strong>
    </a>
  );
  return (
    <p class="aside">
      {rich("This day took your rating to {value} ({change}). It rises as you outpace others.", {
        value,
        change: <RatingDelta change={rating.change} />,
      })}
    </p>
  );
}
