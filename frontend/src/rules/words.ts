import { type Card, KING, nameOf } from "./cards";
import { RESTART, type Step, UNDO } from "./log";
import { cardsMoved, type Move, runLimit } from "./moves";
import { cardsIn, FOUNDATIONS, isCell, nextHome, type Pile, type Position } from "./piles";

export function nameCards(cards: Card[]): string {
  const first = nameOf(cards[0] as Card);
  return cards.length > 1 ? `run of ${cards.length} from the ${first}` : first;
}

/** "9 of hearts onto the 10 of clubs" */
export function describe(position: Position, move: Move): string {
  const cards = nameCards(cardsMoved(position, move));
  const target = move.charAt(1);
  if (target === "h") return `${cards} home`;
  if (isCell(target)) return `${cards} to a free cell`;
  const base = cardsIn(position, target).at(-1);
  return base ? `${cards} onto the ${nameOf(base)}` : `${cards} to an empty column`;
}

export function describeAction(position: Position, action: string): string {
  if (action === UNDO) return "Undo";
  return action === RESTART ? "Restart" : describe(position, action);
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
  const home = settled.length > 6 ? `${settled.length} cards` : settled.map(nameOf).join(", ");
  return [
    `Moved the ${describe(before.position, move)}.`,
    ...(home ? [`Went home: ${home}.`] : []),
    ...emptied.map((column) => `Column ${column} is empty.`),
  ].join(" ");
}

/** How many cards can move at once. No run is longer than king to ace. */
export function roomToMove(position: Position): string {
  const limit = (intoEmpty: boolean) => Math.min(runLimit(position, intoEmpty), KING);
  const onto = limit(false);
  const intoEmpty = position.columns.some((column) => !column.length) ? limit(true) : onto;
  if (intoEmpty < onto) return `Move ${onto}, or ${intoEmpty} to empty column`;
  if (onto === KING) return "Move any run at once";
  return onto === 1 ? "Move 1 card at a time" : `Move ${onto} cards at once`;
}

export function cardsLeft(position: Position): string {
  const left = [...position.columns.flat(), ...position.cells].filter(Boolean).length;
  return left ? `${left} cards left` : "All home";
}

export function whereNextIs(position: Position, foundation: Pile): string {
  const card = nextHome(position, foundation);
  if (!card) return "That whole suit is home.";
  const place = position.columns.findIndex((column) => column.includes(card));
  const column = position.columns[place];
  const cell = position.cells.indexOf(card) + 1;
  if (cell) return `The ${nameOf(card)} is in free cell ${cell}.`;
  // A lesson lays out only a part of the pack.
  if (!column) return `The ${nameOf(card)} is not on this table.`;
  const over = column.length - 1 - column.indexOf(card);
  const depth = over ? `under ${over} ${over > 1 ? "cards" : "card"}` : "uncovered";
  return `The ${nameOf(card)} is in column ${place + 1}, ${depth}.`;
}
