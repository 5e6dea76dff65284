/** What a position can ask for. A goal is one or more of these, all met at once. */

import { buildsOn, type Card, rankOf, suitOf } from "../../rules/cards";
import { runAtEnd } from "../../rules/moves";
import { FOUNDATIONS, isWon, nextHome, type Position, rankHome } from "../../rules/piles";
import { count } from "../../ui/format";
import { nameOf } from "../../words/cards";
import { cardsLeft } from "../../words/moves";

export interface Aim {
  /** What to do, as part of a sentence. */
  text: string;
  /** The cards that have to be reached. */
  cards: Card[];
  isMet(position: Position): boolean;
  /** How things stand while it is not met. */
  shortfall(position: Position): string;
}

export const the = (card: Card): string => `the ${nameOf(card)}`;

export const isReached = (goal: Aim[], position: Position): boolean =>
  goal.every((aim) => aim.isMet(position));

const columnWith = (position: Position, card: Card): Card[] =>
  position.columns.find((column) => column.includes(card)) ?? [];

export function cardsOver(position: Position, card: Card): Card[] {
  const column = columnWith(position, card);
  return column.slice(column.indexOf(card) + 1);
}

/** How many cards it takes along, itself included: 0 unless it is in the run at a column's end. */
export const runFrom = (position: Position, card: Card): number =>
  runAtEnd(columnWith(position, card)).reverse().indexOf(card) + 1;

export const isHome = (position: Position, card: Card): boolean =>
  rankHome(position, suitOf(card)) >= rankOf(card);

export const freeCells = (position: Position): number =>
  position.cells.filter((card) => !card).length;

const longestRun = (position: Position) =>
  Math.max(...position.columns.map((column) => runAtEnd(column).length));

const lyingUnder = (position: Position, card: Card) =>
  `${the(card)} lies under ${count(cardsOver(position, card).length, "card")}`;

export const build = (card: Card, what = the(card)): Aim => ({
  text: `put ${what} on another card`,
  cards: [card],
  isMet(position) {
    const column = columnWith(position, card);
    const base = column[column.indexOf(card) - 1];
    return base !== undefined && buildsOn(card, base);
  },
  shortfall: (position) =>
    runFrom(position, card) || position.cells.includes(card)
      ? `${the(card)} is not on a card that it fits`
      : lyingUnder(position, card),
});

export const moveRun = (first: Card): Aim => build(first, `the run from ${the(first)}`);

export const uncover = (card: Card): Aim => ({
  text: `uncover ${the(card)}`,
  cards: [card],
  isMet: (position) => !cardsOver(position, card).length,
  shortfall: (position) => lyingUnder(position, card),
});

/** Name every card that has to go, in each suit from the lowest up. */
export function sendHome(what: string, ...cards: Card[]): Aim {
  const waiting = (position: Position) => cards.filter((card) => !isHome(position, card));
  return {
    text: `get ${what} home`,
    cards,
    isMet: (position) => !waiting(position).length,
    shortfall(position) {
      const [first = ""] = waiting(position);
      const covered = waiting(position).find((card) => cardsOver(position, card).length);
      return covered ? lyingUnder(position, covered) : `${the(first)} is not home`;
    },
  };
}

export const digOut = (ace: Card): Aim => sendHome(the(ace), ace);

export const makeRun = (length: number): Aim => ({
  text: `build a run of ${length} cards`,
  cards: [],
  isMet: (position) => longestRun(position) >= length,
  shortfall: (position) =>
    longestRun(position) > 1
      ? `the longest run at the end of a column has ${longestRun(position)} cards`
      : "no column ends in a run",
});

export const haveCells = (wanted: number): Aim => ({
  text: `have ${count(wanted, "cell")} free`,
  cards: [],
  isMet: (position) => freeCells(position) >= wanted,
  shortfall(position) {
    const free = freeCells(position);
    return free ? `only ${free} ${free > 1 ? "cells are" : "cell is"} free` : "no cell is free";
  },
});

export const EMPTY_A_COLUMN: Aim = {
  text: "empty a column",
  cards: [],
  isMet: (position) => position.columns.some((column) => !column.length),
  shortfall: () => "every column holds a card",
};

export const WIN: Aim = {
  text: "win the game",
  cards: [],
  isMet: isWon,
  shortfall(position) {
    const covered = FOUNDATIONS.map((pile) => nextHome(position, pile)).find(
      (card) => card && cardsOver(position, card).length,
    );
    return covered ? lyingUnder(position, covered) : `there are ${cardsLeft(position)}`;
  },
};
