/** From what a player picked up and where they put it, to a move. */

import { type Card, KING, rankOf } from "./cards";
import { checkMove, isRefusal, type Move, moveOf } from "./moves";
import {
  COLUMNS,
  cardsIn,
  cellsOf,
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  type Position,
} from "./piles";
import type { Refusal } from "./refusals";

export interface Grab {
  pile: Pile;
  count: number;
  /** Exactly these cards must move. Otherwise, onto a card, the cards decide how many. */
  exact?: boolean;
}

export type Choice = { move: Move; refusal?: undefined } | { move?: undefined; refusal: Refusal };

export const grabbed = (position: Position, grab: Grab): Card[] =>
  cardsIn(position, grab.pile).slice(-grab.count);

const isAllowed = (outcome: Move | Refusal): outcome is Move => typeof outcome === "string";

function moveFor(position: Position, grab: Grab, target: Pile): Move | Refusal {
  if (isCell(target) && !position.cells.length) return { code: "no_cells" };
  if (grab.count > 1 && !isColumn(target)) {
    return { code: isCell(target) ? "run_to_cell" : "run_to_home" };
  }
  const base = isColumn(target) ? cardsIn(position, target).at(-1) : undefined;
  const move = moveOf(grab.pile, isFoundation(target) ? "h" : target, base ? 1 : grab.count);
  const checked = checkMove(position, move);
  if (isRefusal(checked)) return checked;
  const isOtherCount = grab.exact && checked.length !== grab.count;
  return base && isOtherCount ? { code: "does_not_build", base } : move;
}

export function choose(position: Position, grab: Grab, target: Pile): Choice {
  const outcome = moveFor(position, grab, target);
  return isAllowed(outcome) ? { move: outcome } : { refusal: outcome };
}

/** Whether the cards belong on the target, even if there is not the room to move them. */
export function fits(position: Position, grab: Grab, target: Pile): boolean {
  const outcome = moveFor(position, grab, target);
  return isAllowed(outcome) || outcome.code === "run_too_long";
}

export function targets(position: Position, grab: Grab): Pile[] {
  const home = grabbed(position, grab).slice(-1).map(foundationOf);
  const piles = [...home, ...COLUMNS, ...cellsOf(position)];
  return piles.filter((pile) => isAllowed(moveFor(position, grab, pile)));
}

/** Home, else onto a card, else a cell, else an empty column. A king prefers the column. */
export function bestChoice(position: Position, grab: Grab): Choice {
  const cards = grabbed(position, grab);
  const exactly = { ...grab, exact: true };
  const open = targets(position, exactly);
  const isEmpty = (pile: Pile) => !cardsIn(position, pile).length;
  const isWholeColumn = isColumn(grab.pile) && cards.length === cardsIn(position, grab.pile).length;
  const columns = isWholeColumn ? [] : open.filter(isColumn).filter(isEmpty);
  const cells = isCell(grab.pile) ? [] : open.filter(isCell);
  const isKing = cards.some((card) => rankOf(card) === KING);
  const [best] = [
    ...open.filter((pile) => isFoundation(pile) || !isEmpty(pile)),
    ...(isKing ? [...columns, ...cells] : [...cells, ...columns]),
  ];
  if (best) return choose(position, exactly, best);
  const lacksRoom = COLUMNS.map((pile) => moveFor(position, exactly, pile))
    .filter((outcome) => typeof outcome !== "string")
    .find((refusal) => refusal.code === "run_too_long" && refusal.length === grab.count);
  return { refusal: lacksRoom ?? { code: "nowhere_to_go", count: grab.count } };
}
