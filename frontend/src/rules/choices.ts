/** From what a player picked up and where they put it, to a move. */

import { type Card, KING, rankOf } from "./cards";
import { judge, type Move, moveOf, whatGoesOn } from "./moves";
import {
  CELLS,
  COLUMNS,
  cardsIn,
  foundationOf,
  isCell,
  isColumn,
  isFoundation,
  type Pile,
  type Position,
} from "./piles";

export interface Grab {
  pile: Pile;
  count: number;
  /** Exactly these cards must move. Otherwise, onto a card, the cards decide how many. */
  exact?: boolean;
}

export type Choice = { move: Move; refusal?: undefined } | { move?: undefined; refusal: string };

export const grabbed = (position: Position, grab: Grab): Card[] =>
  cardsIn(position, grab.pile).slice(-grab.count);

export function choose(position: Position, grab: Grab, target: Pile): Choice {
  if (grab.count > 1 && !isColumn(target)) {
    return { refusal: isCell(target) ? "A cell holds one card." : "Cards go home one at a time." };
  }
  const base = isColumn(target) ? cardsIn(position, target).at(-1) : undefined;
  const move = moveOf(grab.pile, isFoundation(target) ? "h" : target, base ? 1 : grab.count);
  const cards = judge(position, move);
  if (typeof cards === "string") return { refusal: cards };
  if (base && grab.exact && cards.length !== grab.count) return { refusal: whatGoesOn(base) };
  return { move };
}

export function targets(position: Position, grab: Grab): Pile[] {
  const home = grabbed(position, grab).slice(-1).map(foundationOf);
  return [...home, ...COLUMNS, ...CELLS].filter((pile) => choose(position, grab, pile).move);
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
  const refusals = COLUMNS.map((pile) => choose(position, exactly, pile).refusal);
  const lacksRoom = refusals.find((refusal) => refusal?.endsWith(`has ${grab.count}.`));
  return {
    refusal: lacksRoom ?? `${grab.count > 1 ? "That run" : "That card"} has nowhere to go.`,
  };
}
