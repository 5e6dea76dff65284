import { me } from "../../net/me";
import type { Daily } from "../../net/types";
import { profileAddress } from "../../ui/PlayerLink";
import { RatingDelta, ratingText } from "../../ui/RatingChart";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";

/** Says what a closed day did to the player's rating, or on an open day its latest change. */
export function OwnRating({ daily: { rating, closed, attempt } }: { daily: Daily }) {
  const waits = attempt && !closed && t("This day is rated once it closes.");
  if (!rating) return waits ? <p class="aside">{waits}</p> : null;
  const value = (
    <a href={profileAddress(me.value.name ?? "")}>
      <strong>{ratingText(rating)}</strong>
    </a>
  );
  const change = <RatingDelta change={rating.change} />;
  return closed ? (
    <p>{rich("This day took your rating to {value} ({change}).", { value, change })}</p>
  ) : (
    <p>
      {rich("Your rating is {value} ({change} last time).", { value, change })} {waits}
    </p>
  );
}
