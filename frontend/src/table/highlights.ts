import type { Card } from "../rules/cards";
import { cardsMoved, type Move } from "../rules/moves";
import { foundationOf, type Position } from "../rules/piles";
import type { Highlight } from "./PileView";

export function highlightOf(position: Position, move: Move, tone: Highlight["tone"]): Highlight {
  const cards = cardsMoved(position, move);
  const target = move.charAt(1);
  return { tone, cards, target: target === "h" ? cards.map(foundationOf)[0] : target };
}

/** Cards that are being talked about, wherever they lie. */
export const lit = (cards: (Card | null)[]): Highlight => ({
  tone: "lit",
  cards: cards.filter((card) => card !== null),
});
