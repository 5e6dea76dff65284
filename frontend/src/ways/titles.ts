import type { Game } from "../net/types";
import { cellCount, hasUsualCells } from "../rules/piles";
import { type Phrase, phrase } from "../words/messages";

/** Adds a game's cells to its title. The usual four go without saying. */
export const namingCells = (title: Phrase, game: Game): Phrase =>
  hasUsualCells(game.start)
    ? title
    : phrase(["{title} ({count} cell)", "{title} ({count} cells)"], {
        title,
        count: cellCount(game),
      });

export function dealTitle(game: Game): Phrase {
  const { deal } = game;
  return namingCells(deal === null ? phrase("secret deal") : phrase("deal {deal}", { deal }), game);
}
