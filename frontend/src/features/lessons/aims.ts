/** An aim is one thing that an exercise asks for. A goal is one or more aims, all met at once. */

import { buildsOn, type Card, rankOf, suitOf } from "../../rules/cards";
import { runAtEnd } from "../../rules/moves";
import { FOUNDATIONS, isWon, nextHome, type Position, rankHome } from "../../rules/piles";
import { theCard } from "../../words/cards";
import { t } from "../../words/messages";

export interface Aim {
  /** These cards have to be reached. */
  cards: Card[];
  isMet(position: Position): boolean;
  /** Returns a sentence that says how things stand while the aim is not met. */
  shortfall(position: Position): string;
}

export const isReached = (goal: Aim[], position: Position): boolean =>
  goal.every((aim) => aim.isMet(position));

const columnWith = (position: Position, card: Card): Card[] =>
  position.columns.find((column) => column.includes(card)) ?? [];

export function cardsOver(position: Position, card: Card): Card[] {
  const column = columnWith(position, card);
  return column.slice(column.indexOf(card) + 1);
}

/**
 * Counts the cards that move with this one, itself included. It is 0 outside a column's last run.
 */
export const runFrom = (position: Position, card: Card): number =>
  runAtEnd(columnWith(position, card)).reverse().indexOf(card) + 1;

export const isHome = (position: Position, card: Card): boolean =>
  rankHome(position, suitOf(card)) >= rankOf(card);

export const freeCells = (position: Position): number =>
  position.cells.filter((card) => !card).length;

const longestRun = (position: Position) =>
  Math.max(...position.columns.map((column) => runAtEnd(column).length));

const lyingUnder = (position: Position, card: Card) =>
  t(["{card} lies under {count} card.", "{card} lies under {count} cards."], {
    card: theCard(card),
    count: cardsOver(position, card).length,
  });

export const build = (card: Card): Aim => ({
  cards: [card],
  isMet(position) {
    const column = columnWith(position, card);
    const base = column[column.indexOf(card) - 1];
    return base !== undefined && buildsOn(card, base);
  },
  shortfall: (position) =>
    runFrom(position, card) || position.cells.includes(card)
      ? t("{card} is not on a card that it fits.", { card: theCard(card) })
      : lyingUnder(position, card),
});

export const uncover = (card: Card): Aim => ({
  cards: [card],
  isMet: (position) => !cardsOver(position, card).length,
  shortfall: (position) => lyingUnder(position, card),
});

/** Name every card that has to go, in each suit from the lowest up. */
export function sendHome(...cards: Card[]): Aim {
  const waiting = (position: Position) => cards.filter((card) => !isHome(position, card));
  return {
    cards,
    isMet: (position) => !waiting(position).length,
    shortfall(position) {
      const [first = ""] = waiting(position);
      const covered = waiting(position).find((card) => cardsOver(position, card).length);
      return covered
        ? lyingUnder(position, covered)
        : t("{card} is not home.", { card: theCard(first) });
    },
  };
}

export const digOut = (ace: Card): Aim => sendHome(ace);

export const makeRun = (length: number): Aim => ({
  cards: [],
  isMet: (position) => longestRun(position) >= length,
  shortfall(position) {
    const count = longestRun(position);
    if (count < 2) return t("No column ends in a run.");
    return t(
      [
        "The longest run at the end of a column has {count} card.",
        "The longest run at the end of a column has {count} cards.",
      ],
      { count },
    );
  },
});

export const haveCells = (wanted: number): Aim => ({
  cards: [],
  isMet: (position) => freeCells(position) >= wanted,
  shortfall(position) {
    const count = freeCells(position);
    if (!count) return t("No cell is free.");
    return t(["Only {count} cell is free.", "Only {count} cells are free."], { count });
  },
});

export const EMPTY_A_COLUMN: Aim = {
  cards: [],
  isMet: (position) => position.columns.some((column) => !column.length),
  shortfall: () => t("Every column holds a card."),
};

export const WIN: Aim = {
  cards: [],
  isMet: isWon,
  shortfall(position) {
    const covered = FOUNDATIONS.map((pile) => nextHome(position, pile)).find(
      (card) => card && cardsOver(position, card).length,
    );
    return covered ? lyingUnder(position, covered) : t("Not every card is home.");
  },
};
