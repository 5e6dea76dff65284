import { type Card, cardOf, DECK_SIZE, KING, SUITS, type Suit, suitOf } from "./cards";

export interface Position {
  columns: Card[][];
  cells: (Card | null)[];
  home: Record<string, number>;
}

/** `1` to `8`, `a` to `d`, or `hC`, `hD`, `hH`, `hS`. */
export type Pile = string;

export const COLUMNS: Pile[] = [..."12345678"];
/** Every name that a cell can have. `cellsOf` gives those that a position has. */
export const CELLS: Pile[] = [..."abcd"];
export const FOUNDATIONS: Pile[] = SUITS.map((suit) => `h${suit}`);

export const cellsOf = (position: Position): Pile[] => CELLS.slice(0, position.cells.length);
export const isColumn = (pile: Pile): boolean => COLUMNS.includes(pile);
export const isCell = (pile: Pile): boolean => CELLS.includes(pile);
export const isFoundation = (pile: Pile): boolean => pile.startsWith("h");
export const foundationOf = (card: Card): Pile => `h${suitOf(card)}`;
export const rankHome = (position: Position, suit: Suit): number => position.home[suit] ?? 0;

/** Buried card first. */
export function cardsIn(position: Position, pile: Pile): Card[] {
  if (isColumn(pile)) return position.columns[COLUMNS.indexOf(pile)] ?? [];
  if (isCell(pile)) {
    const card = position.cells[CELLS.indexOf(pile)];
    return card ? [card] : [];
  }
  const suit = pile.charAt(1) as Suit;
  return Array.from({ length: rankHome(position, suit) }, (_, index) => cardOf(index + 1, suit));
}

/** The card that a foundation takes next, unless it is full. */
export function nextHome(position: Position, foundation: Pile): Card | undefined {
  const suit = foundation.charAt(1) as Suit;
  const rank = rankHome(position, suit);
  return rank < KING ? cardOf(rank + 1, suit) : undefined;
}

export const cardsHome = (position: Position): number =>
  SUITS.reduce((sum, suit) => sum + rankHome(position, suit), 0);

export const isWon = (position: Position): boolean => cardsHome(position) === DECK_SIZE;

export const USUAL_CELLS = CELLS.length;

/** How many cells a game is played with. */
export const cellCount = ({ start }: { start: { cells: unknown[] } }): number => start.cells.length;

export const hasUsualCells = ({ cells }: { cells: unknown[] }): boolean =>
  cells.length === USUAL_CELLS;
