import type { Game } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";

/** A typed position has no number either, but that is always practice, which is never secret. */
export const isSecret = (game: Game): boolean => game.deal === null && game.kind !== "practice";

export const numberAddress = (deal: string, cells: number): string =>
  `/deal/${deal}${cells === USUAL_CELLS ? "" : `?cells=${cells}`}`;

/** The count of cells that an address asks for, or null if there is no such count. */
export function cellsIn({ cells }: Record<string, string>, unasked: number): number | null {
  if (cells === undefined) return unasked;
  return /^[0-4]$/.test(cells) ? Number(cells) : null;
}

/** Where someone else is dealt the same game, if any address does that. */
export function dealAddress(game: Game): string | null {
  if (game.deal === null) return game.daily && `/daily/${game.daily}`;
  return numberAddress(game.deal, cellCount(game));
}
