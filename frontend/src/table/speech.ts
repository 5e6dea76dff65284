/** Names each place for a screen reader. */

import type { Card, Suit } from "../rules/cards";
import { CELLS, isCell, isColumn, type Pile } from "../rules/piles";
import { nameOf, SUIT_NAMES } from "../words/cards";
import { t } from "../words/messages";

export function pileName(pile: Pile, cards: Card[]): string {
  const [top = t("empty"), ...buried] = cards.map(nameOf).reverse();
  if (isCell(pile)) return t("Free cell {number}: {top}", { number: CELLS.indexOf(pile) + 1, top });
  if (!isColumn(pile)) {
    return t("Foundation of {suit}: {top}", { suit: SUIT_NAMES[pile.charAt(1) as Suit], top });
  }
  if (!buried.length) return t("Column {pile}: {top}", { pile, top });
  const below = buried.reduce((cards, card) => t("{cards}, {card}", { cards, card }));
  return t("Column {pile}: {top}, on {below}", { pile, top, below });
}
