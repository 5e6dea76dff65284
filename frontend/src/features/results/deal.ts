import type { Game } from "../../net/types";
import { hasUsualCells } from "../../rules/piles";

/** A typed position has no number either, but that is always practice, which is never secret. */
export const isSecret = (game: Game): boolean => game.deal === null && game.kind !== "practice";

/** Where someone else is dealt the same game, if any address does that. */
export function dealAddress(game: Game): string | null {
  if (game.deal === null) return game.daily && `/daily/${game.daily}`;
  return hasUsualCells(game.start) ? `/deal/${game.deal}` : null;
}
