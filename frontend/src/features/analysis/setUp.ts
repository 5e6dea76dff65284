/** These functions set a position up card by card. Each gives a new state, so undo is a list. */

import { type Card, cardOf, KING, SUITS } from "../../rules/cards";
import {
  CELLS,
  COLUMNS,
  cardsIn,
  cellsOf,
  isCell,
  type Pile,
  type Position,
} from "../../rules/piles";

export interface Place {
  pile: Pile;
  index: number;
}

export interface SetUp {
  /** Null is a gap that waits for a card that was missed. */
  piles: Record<Pile, (Card | null)[]>;
  cells: number;
  /** Cards are given row by row, and not column by column. */
  isAcross: boolean;
  /** This pile takes the next card. */
  next: Pile;
  /** The player chose this pile last. A chosen column takes any number of cards. */
  chosen?: Pile;
  /** This place is being mended, and takes the next card instead. */
  picked: Place | null;
}

export const EMPTY: SetUp = {
  piles: {},
  cells: CELLS.length,
  isAcross: false,
  next: "1",
  picked: null,
};

export const RANKS = Array.from({ length: KING }, (_, index) => index + 1);

export const pileOf = (state: SetUp, pile: Pile) => state.piles[pile] ?? [];

const dealtSize = (column: Pile): number => (Number(column) <= 4 ? 7 : 6);

export function setUpFrom(position: Position): SetUp {
  const names = [...COLUMNS, ...cellsOf(position)];
  const piles = Object.fromEntries(names.map((pile) => [pile, cardsIn(position, pile)]));
  return { ...EMPTY, piles, cells: position.cells.length };
}

export function placeOf(state: SetUp, card: Card): Place | undefined {
  const pile = Object.keys(state.piles).find((name) => pileOf(state, name).includes(card));
  return pile ? { pile, index: pileOf(state, pile).indexOf(card) } : undefined;
}

export const cursorOf = (state: SetUp): Place =>
  state.picked ?? { pile: state.next, index: pileOf(state, state.next).length };

function spliced(state: SetUp, at: Place, removed: number, ...cards: (Card | null)[]): SetUp {
  const pile = pileOf(state, at.pile).toSpliced(at.index, removed, ...cards);
  return { ...state, piles: { ...state.piles, [at.pile]: pile } };
}

/**
 * Returns the same state if the card is already on the table, and there is no place to swap it
 * with.
 */
export function put(state: SetUp, card: Card): SetUp {
  const [at, was] = [cursorOf(state), placeOf(state, card)];
  if (!state.picked) {
    if (was) return state;
    const placed = spliced(state, at, 0, card);
    return { ...placed, next: pileAfter(placed) };
  }
  const old = pileOf(state, at.pile)[at.index] ?? null;
  const swapped = spliced(was ? spliced(state, was, 1, old) : state, at, 1, card);
  return withoutGaps(swapped);
}

function pileAfter(state: SetUp): Pile {
  const { next, isAcross } = state;
  if (isCell(next)) {
    const open = CELLS.slice(0, state.cells).find((cell) => !pileOf(state, cell).length);
    return open ?? "1";
  }
  const following = COLUMNS[COLUMNS.indexOf(next) + 1];
  if (isAcross) return following ?? "1";
  const isDone = next !== state.chosen && pileOf(state, next).length === dealtSize(next);
  return isDone ? (following ?? next) : next;
}

function withoutGaps(state: SetUp): SetUp {
  const piles = Object.entries(state.piles).map(([name, cards]) => [name, cards.filter(Boolean)]);
  const closed: SetUp = { ...state, piles: Object.fromEntries(piles), picked: null };
  const isFull = isCell(closed.next) && pileOf(closed, closed.next).length > 0;
  return isFull ? { ...closed, next: pileAfter(closed) } : closed;
}

/** A card is picked to be mended, or let go again. An empty place takes the next cards. */
export function pointAt(state: SetUp, { pile, index }: Place): SetUp {
  const [card, closed] = [pileOf(state, pile)[index], withoutGaps(state)];
  if (card === undefined) return { ...closed, next: pile, chosen: pile };
  const isPicked = state.picked?.pile === pile && state.picked.index === index;
  return { ...closed, picked: (card && !isPicked && placeOf(closed, card)) || null };
}

export const remove = (state: SetUp): SetUp => withoutGaps(spliced(state, cursorOf(state), 1));

export const makeGap = (state: SetUp): SetUp => spliced(state, cursorOf(state), 0, null);

/** Cards in the cells that go are no longer placed. */
export function withCells(state: SetUp, cells: number): SetUp {
  const gone = CELLS.slice(cells);
  const piles = { ...state.piles, ...Object.fromEntries(gone.map((cell) => [cell, []])) };
  return withoutGaps({
    ...state,
    piles,
    cells,
    next: gone.includes(state.next) ? "1" : state.next,
  });
}

/** Cards that are not placed count as home, if their whole suit below them is too. */
export function finish(state: SetUp): { position: Position; missing: Card[] } {
  const suits = SUITS.map((suit) => {
    const cards = RANKS.map((rank) => cardOf(rank, suit));
    const lowest = cards.findIndex((card) => placeOf(state, card));
    const home = lowest < 0 ? KING : lowest;
    return { suit, home, missing: cards.slice(home).filter((card) => !placeOf(state, card)) };
  });
  const position = {
    columns: COLUMNS.map((pile) => pileOf(state, pile).filter((card) => card !== null)),
    cells: CELLS.slice(0, state.cells).map((cell) => pileOf(state, cell)[0] ?? null),
    home: Object.fromEntries(suits.map(({ suit, home }) => [suit, home])),
  };
  return { position, missing: suits.flatMap(({ missing }) => missing) };
}
