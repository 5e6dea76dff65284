/** The rules, as in the server's `game` package. A test plays both against each other. */

import { buildsOn, type Card, cardOf, isRed, nameOf, rankName, rankOf, suitOf } from "./cards";
import { CELLS, COLUMNS, cardsIn, isCell, isColumn, type Position, rankHome } from "./piles";

/** In standard notation: `3a`, `b7`, `5h`, `37v3`. */
export type Move = string;

export class IllegalMove extends Error {}

export const NOT_A_RUN = "Cards move together only in falling order and alternating colours.";

export function moveOf(source: string, target: string, count = 1): Move {
  return source + target + (count > 1 ? `v${count.toString(16)}` : "");
}

export function runAtEnd(cards: Card[]): Card[] {
  let start = Math.max(cards.length - 1, 0);
  while (start > 0 && buildsOn(cards[start] as Card, cards[start - 1] as Card)) start--;
  return cards.slice(start);
}

/** The cards that a move carries, buried first, or why it cannot be made. */
export function judge(position: Position, move: Move): Card[] | string {
  const [source = "", target = ""] = move;
  const count = Number.parseInt(move.charAt(3) || "1", 16);
  const run = runAtEnd(cardsIn(position, source));
  const last = run.at(-1);
  if (!last) return isColumn(source) ? `Column ${source} is empty.` : "That cell is empty.";
  if (source === target) return `The ${nameOf(last)} is already there.`;

  const base = target === "h" ? undefined : cardsIn(position, target).at(-1);
  if (isColumn(target) && !base) {
    return count > run.length ? NOT_A_RUN : withinLimit(position, run.slice(-count), true);
  }
  if (count > 1) return "A number of cards can be given only for a move into an empty column.";
  if (isCell(target)) return base ? `That cell already holds the ${nameOf(base)}.` : [last];
  if (!base) {
    const wanted = cardOf(rankHome(position, suitOf(last)) + 1, suitOf(last));
    if (wanted === last) return [last];
    return `The ${nameOf(wanted)} must go home before the ${nameOf(last)}.`;
  }
  const first = run.findIndex((card) => buildsOn(card, base));
  return first < 0 ? whatGoesOn(base) : withinLimit(position, run.slice(first), false);
}

export function whatGoesOn(base: Card): string {
  if (rankOf(base) === 1) return `No card goes on the ${nameOf(base)}.`;
  const colour = isRed(base) ? "black" : "red";
  return `Only a ${colour} ${rankName(rankOf(base) - 1)} goes on the ${nameOf(base)}.`;
}

function withinLimit(position: Position, cards: Card[], intoEmpty: boolean): Card[] | string {
  const cells = position.cells.filter((card) => !card).length;
  const columns = position.columns.filter((column) => !column.length).length - Number(intoEmpty);
  const limit = (cells + 1) * 2 ** columns;
  if (cards.length <= limit) return cards;
  const room = limit === 1 ? "1 card" : `${limit} cards`;
  return `There is room to move ${room}, and that run has ${cards.length}.`;
}

export function cardsMoved(position: Position, move: Move): Card[] {
  const cards = judge(position, move);
  if (typeof cards === "string") throw new IllegalMove(cards);
  return cards;
}

export function legalMoves(position: Position): Move[] {
  return [...COLUMNS, ...CELLS]
    .flatMap((source) =>
      runAtEnd(cardsIn(position, source)).flatMap((_, index) =>
        [...COLUMNS, ...CELLS, "h"].map((target) => moveOf(source, target, index + 1)),
      ),
    )
    .filter((move) => typeof judge(position, move) !== "string");
}

/** The position after a move and the settling that follows it. */
export function play(position: Position, move: Move): Position {
  const cards = cardsMoved(position, move);
  const [source = "", target = ""] = move;
  const card = cards[0] as Card;
  return settle({
    columns: COLUMNS.map((name) => {
      const column = cardsIn(position, name);
      if (name === source) return column.slice(0, -cards.length);
      return name === target ? [...column, ...cards] : column;
    }),
    cells: position.cells.map((held, index) => {
      if (CELLS[index] === source) return null;
      return CELLS[index] === target ? card : held;
    }),
    home: target === "h" ? { ...position.home, [suitOf(card)]: rankOf(card) } : position.home,
  });
}

export function settle(position: Position): Position {
  const free = [...position.columns.map((column) => column.at(-1)), ...position.cells];
  const safe = free.find((card) => card && isSafe(position, card));
  if (!safe) return position;
  return settle({
    columns: position.columns.map((column) => column.filter((card) => card !== safe)),
    cells: position.cells.map((card) => (card === safe ? null : card)),
    home: { ...position.home, [suitOf(safe)]: rankOf(safe) },
  });
}

function isSafe(position: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (rankHome(position, suitOf(card)) !== rank - 1) return false;
  const others = isRed(card) ? (["C", "S"] as const) : (["D", "H"] as const);
  return rank <= 2 || others.every((suit) => rankHome(position, suit) >= rank - 1);
}
