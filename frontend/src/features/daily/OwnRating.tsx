import { me } from "../../net/me";
import type { Daily } from "../../net/types";
import { profileAddress } from "../../ui/PlayerLink";
import { RatingDelta, ratingText } from "../../ui/RatingChart";

/** What a closed day did to the player's rating, or on an open day its latest change. */
export function OwnRating({ daily: { rating, closed, attempt } }: { daily: Daily }) {
  const waits = attempt && !closed && "This day is rated once it closes.";
  if (!rating) return waits ? <p class="aside">{waits}</p> : null;
  const value = (
    <a href={profileAddress(me.value.name ?? "")}>
      <strong>{ratingText(rating)}</strong>
    </a>
  );
  const change = <RatingDelta change={rating.change} />;
  return closed ? (
    <p>
      This day took your rating to {value} ({change}).
    </p>
  ) : (
    <p>
      Your rating is {value} ({change} last time). {waits}
    </p>
  );
}
