import type { Game } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";
import { wayOf } from "../../ways/registry";

/** A position that was typed in has no number either, but is no secret. */
export const isSecret = (game: Game): boolean => game.deal === null && !wayOf(game).isForLearning;

export const numberAddress = (deal: string, cells: number): string =>
  `/deal/${deal}${cells === USUAL_CELLS ? "" : `?cells=${cells}`}`;

/** Returns the count of cells that an address asks for, or null if there is no such count. */
export function cellsIn({ cells }: Record<string, string>, unasked: number): number | null {
  if (cells === undefined) return unasked;
  return /^[0-4]$/.test(cells) ? Number(cells) : null;
}

/** Returns where someone else is dealt the same game, if any address does that. */
export function dealAddress(game: Game): string | null {
  if (game.deal === null) return wayOf(game).secretAddress?.(game) ?? null;
  return numberAddress(game.deal, cellCount(game));
}
