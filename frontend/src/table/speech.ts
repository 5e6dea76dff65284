/** What a screen reader calls each place. */

import type { Card, Suit } from "../rules/cards";
import { CELLS, isCell, isColumn, type Pile } from "../rules/piles";
import { nameOf, SUIT_NAMES } from "../words/cards";

export function pileName(pile: Pile, cards: Card[]): string {
  const [free, ...buried] = cards.map(nameOf).reverse();
  if (isCell(pile)) return `Free cell ${CELLS.indexOf(pile) + 1}: ${free ?? "empty"}`;
  if (!isColumn(pile)) {
    return `Foundation of ${SUIT_NAMES[pile.charAt(1) as Suit]}: ${free ?? "empty"}`;
  }
  return `Column ${pile}: ${free ?? "empty"}${buried.length ? `, on ${buried.join(", ")}` : ""}`;
}
