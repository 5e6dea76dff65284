import type { Game } from "../../net/types";
import { hasUsualCells } from "../../rules/piles";

/** A typed position has no number either, but that is always practice, which is never secret. */
export const isSecret = (game: Game): boolean => game.deal === null && game.kind !== "practice";

/** Where someone else is dealt the same game, if any address does that. */
export function dealAddress(game: Game): string | null {
  if (game.deal === null) return game.daily && `/daily/${game.daily}`;
  return hasUsualCells(game.start) ? `/deal/${game.deal}` : null;
}

/** The deal with the next number in the same numbering, unless this is its last. */
export function dealAfter(deal: string): string | null {
  const [prefix, last] = deal.startsWith("ms-") ? ["ms-", 2 ** 31 - 1] : ["", 999_999_999];
  const next = Number(deal.slice(prefix.length)) + 1;
  return next <= last ? `${prefix}${next}` : null;
}
