import { USUAL_CELLS } from "../../rules/piles";
import { cellsWord } from "../../words/games";
import { type Phrase, phrase, t } from "../../words/messages";

/** Qualifies a noun phrase, as in "win streak with 2 cells". The usual four go without saying. */
export const withCells = (thing: Phrase, cells: number): Phrase =>
  cells === USUAL_CELLS
    ? thing
    : phrase("{thing} with {cells}", { thing, cells: cellsWord(cells) });

export const labelWithCells = (label: Phrase, cells: number): string => t(withCells(label, cells));
