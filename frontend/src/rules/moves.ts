/** The rules, as in the server's `game` package. A test plays both against each other. */

import { buildsOn, type Card, cardOf, isRed, rankOf, suitOf } from "./cards";
import {
  CELLS,
  COLUMNS,
  cardsIn,
  cellsOf,
  isCell,
  isColumn,
  type Pile,
  type Position,
  rankHome,
} from "./piles";
import { type Refusal, Refused } from "./refusals";

/** In standard notation: `3a`, `b7`, `5h`, `37v3`. */
export type Move = string;

export class IllegalMove extends Refused {}

/** The cards that a move carries, buried first, or why it cannot be made. */
type Checked = Card[] | Refusal;

export const isRefusal = (checked: Checked): checked is Refusal => !Array.isArray(checked);

export function moveOf(source: string, target: string, count = 1): Move {
  return source + target + (count > 1 ? `v${count.toString(16)}` : "");
}

export function runAtEnd(cards: Card[]): Card[] {
  let start = Math.max(cards.length - 1, 0);
  while (start > 0 && buildsOn(cards[start] as Card, cards[start - 1] as Card)) start--;
  return cards.slice(start);
}

export function checkMove(position: Position, move: Move): Checked {
  const [source = "", target = ""] = move;
  const count = Number.parseInt(move.charAt(3) || "1", 16);
  if (isMissingCell(position, source)) return { code: "no_such_cell", cell: source };
  const run = runAtEnd(cardsIn(position, source));
  const last = run.at(-1);
  if (!last) return { code: "empty_pile", pile: source };
  if (source === target) return { code: "already_there", card: last };

  const base = target === "h" ? undefined : cardsIn(position, target).at(-1);
  if (isColumn(target) && !base) {
    if (count > run.length) return { code: "not_a_run" };
    return withinLimit(position, run.slice(-count), true);
  }
  if (count > 1) return { code: "needless_count" };
  if (isMissingCell(position, target)) return { code: "no_such_cell", cell: target };
  if (isCell(target)) return base ? { code: "cell_taken", by: base } : [last];
  if (!base) {
    const next = cardOf(rankHome(position, suitOf(last)) + 1, suitOf(last));
    return next === last ? [last] : { code: "not_next_home", card: last, next };
  }
  const first = run.findIndex((card) => buildsOn(card, base));
  if (first < 0) return { code: "does_not_build", base };
  return withinLimit(position, run.slice(first), false);
}

const isMissingCell = (position: Position, pile: Pile): boolean =>
  CELLS.indexOf(pile) >= position.cells.length;

/** How many cards can move together onto a card, or into an empty column. */
export function runLimit(position: Position, intoEmpty: boolean): number {
  const cells = position.cells.filter((card) => !card).length;
  const columns = position.columns.filter((column) => !column.length).length - Number(intoEmpty);
  return (cells + 1) * 2 ** columns;
}

function withinLimit(position: Position, cards: Card[], intoEmpty: boolean): Checked {
  const limit = runLimit(position, intoEmpty);
  return cards.length <= limit ? cards : { code: "run_too_long", length: cards.length, limit };
}

export function cardsMoved(position: Position, move: Move): Card[] {
  const checked = checkMove(position, move);
  if (isRefusal(checked)) throw new IllegalMove(checked);
  return checked;
}

export function legalMoves(position: Position): Move[] {
  const piles = [...COLUMNS, ...cellsOf(position)];
  return piles
    .flatMap((source) =>
      runAtEnd(cardsIn(position, source)).flatMap((_, index) =>
        [...piles, "h"].map((target) => moveOf(source, target, index + 1)),
      ),
    )
    .filter((move) => !isRefusal(checkMove(position, move)));
}

/** An empty cell or column answers it without listing the moves. */
export const canMove = (position: Position): boolean =>
  runLimit(position, false) > 1 || legalMoves(position).length > 0;

/** The position after a move, before it is settled. */
export function carry(position: Position, move: Move): Position {
  const cards = cardsMoved(position, move);
  const [source = "", target = ""] = move;
  const card = cards[0] as Card;
  return {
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
  };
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
