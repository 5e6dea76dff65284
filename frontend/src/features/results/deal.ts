import type { Game } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";

/** A typed position has no number either, but that is always practice, which is never secret. */
export const isSecret = (game: Game): boolean => game.deal === null && game.kind !== "practice";

const withCount = (path: string, cells: number) =>
  cells === USUAL_CELLS ? path : `${path}?cells=${cells}`;

export const numberAddress = (deal: string, cells: number) => withCount(`/deal/${deal}`, cells);

export const statisticsAddress = (cells: number) => withCount("/stats", cells);

/** The count that an address asks for, or null if there is no such count. */
export const cellsIn = ({ cells = String(USUAL_CELLS) }: Record<string, string>): number | null =>
  /^[0-4]$/.test(cells) ? Number(cells) : null;

/** Where someone else is dealt the same game, if any address does that. */
export function dealAddress(game: Game): string | null {
  if (game.deal === null) return game.daily && `/daily/${game.daily}`;
  return numberAddress(game.deal, cellCount(game));
}
