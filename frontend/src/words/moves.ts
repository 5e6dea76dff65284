import { KING } from "../rules/cards";
import { RESTART, type Step, UNDO } from "../rules/log";
import { cardsMoved, type Move, runLimit } from "../rules/moves";
import { cardsIn, FOUNDATIONS, isCell, nextHome, type Pile, type Position } from "../rules/piles";
import { nameCards, nameOf, theCard, theCards } from "./cards";
import { type Phrase, phrase, sentences, t } from "./messages";

function withTarget(cards: string | Phrase, position: Position, move: Move): Phrase {
  const target = move.charAt(1);
  if (target === "h") return phrase("{cards} home", { cards });
  if (isCell(target)) return phrase("{cards} to a free cell", { cards });
  const base = cardsIn(position, target).at(-1);
  if (base) return phrase("{cards} onto {card}", { cards, card: theCard(base) });
  return phrase("{cards} to an empty column", { cards });
}

/** For a sentence: "the 9 of hearts onto the 10 of clubs". */
export const theMove = (position: Position, move: Move): Phrase =>
  withTarget(theCards(cardsMoved(position, move)), position, move);

/** A label, which stands alone: "9 of hearts onto the 10 of clubs". */
export const describe = (position: Position, move: Move): string =>
  String(withTarget(nameCards(cardsMoved(position, move)), position, move));

export function describeAction(position: Position, action: string): string {
  if (action === UNDO) return t("Undo");
  return action === RESTART ? t("Restart") : describe(position, action);
}

/** The move that led to a step and all that came of it, for someone who cannot see the table. */
export function narrate({ before, move, position }: Step): string {
  if (!before || !move) return "";
  const carried = move.charAt(1) === "h" ? cardsMoved(before.position, move) : [];
  const settled = FOUNDATIONS.flatMap((pile) =>
    cardsIn(position, pile).slice(cardsIn(before.position, pile).length),
  ).filter((card) => !carried.includes(card));
  const emptied = position.columns.flatMap((column, index) =>
    !column.length && before.position.columns[index]?.length ? [index + 1] : [],
  );
  const count = settled.length;
  return sentences(
    t("Moved {move}.", { move: theMove(before.position, move) }),
    count > 6
      ? t(["Went home: {count} card.", "Went home: {count} cards."], { count })
      : count > 0 && t("Went home: {cards}.", { cards: settled.map(nameOf) }),
    ...emptied.map((column) => t("Column {column} is empty.", { column })),
  );
}

/** How many cards can move at once. No run is longer than king to ace. */
export function roomToMove(position: Position): string {
  const limit = (intoEmpty: boolean) => Math.min(runLimit(position, intoEmpty), KING);
  const count = limit(false);
  const fewer = position.columns.some((column) => !column.length) ? limit(true) : count;
  if (fewer < count) return t("Move {count}, or {fewer} to empty column", { count, fewer });
  if (count === KING) return t("Move any run at once");
  return t(["Move {count} card at a time", "Move {count} cards at once"], { count });
}

export function cardsLeft(position: Position): string {
  const count = [...position.columns.flat(), ...position.cells].filter(Boolean).length;
  return count ? t(["{count} card left", "{count} cards left"], { count }) : t("All home");
}

export function whereNextIs(position: Position, foundation: Pile): string {
  const next = nextHome(position, foundation);
  if (!next) return t("That whole suit is home.");
  const card = theCard(next);
  const cell = position.cells.indexOf(next) + 1;
  if (cell) return t("{card} is in free cell {cell}.", { card, cell });
  const column = position.columns.findIndex((each) => each.includes(next)) + 1;
  const pile = position.columns[column - 1];
  // A lesson lays out only a part of the pack.
  if (!pile) return t("{card} is not on this table.", { card });
  const count = pile.length - 1 - pile.indexOf(next);
  if (!count) return t("{card} is in column {column}, uncovered.", { card, column });
  return t(
    [
      "{card} is in column {column}, under {count} card.",
      "{card} is in column {column}, under {count} cards.",
    ],
    { card, column, count },
  );
}
