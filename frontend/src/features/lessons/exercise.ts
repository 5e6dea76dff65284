/**
 * A lesson is a few exercises, each a small position with a goal. Stored progress counts them in
 * order, so add a new one at the end. It needs no text for wrong moves: the browser explains one by
 * comparing it with a line that works. The tests prove that it can be done, no sooner, and failed.
 */

import { rankOf, suitOf } from "../../rules/cards";
import type { Position } from "../../rules/piles";
import type { Phrase } from "../../words/messages";
import type { Aim } from "./aims";

export interface Exercise {
  /** The player reads this before the first move. */
  teaches: Phrase;
  start: Position;
  /** This says the goal in words, and is given `moves`. */
  asks: Phrase;
  goal: Aim[];
  /** The exercise allows this many moves, and cannot be done in fewer. */
  moves: number;
  /** The player reads this at the end, so it must be true of every line that reaches the goal. */
  moral: Phrase;
}

export interface Lesson {
  /** The name is in the lesson's address and in stored progress, so it never changes. */
  name: string;
  title: Phrase;
  summary: Phrase;
  exercises: Exercise[];
}

const cardsOf = (text: string) => text.match(/\w\w/g) ?? [];

/**
 * Columns are parted by `|`, buried card first. `-` is an empty cell, and `home` names the top card
 * of each foundation. The rest of the pack is left out, so that only what matters is on the table.
 */
export function layOut(columns: string, cells = "- - - -", home = ""): Position {
  return {
    columns: columns.split("|").map(cardsOf),
    cells: cells.split(" ").map((card) => (card === "-" ? null : card)),
    home: Object.fromEntries(cardsOf(home).map((card) => [suitOf(card), rankOf(card)])),
  };
}
