/** What a lesson is made of. */

import { rankOf, suitOf } from "../../rules/cards";
import type { Position } from "../../rules/piles";
import type { Aim } from "./aims";

export interface Exercise {
  /** Read before the first move. */
  teaches: string;
  start: Position;
  goal: Aim[];
  /** The most that it may take, which is also the fewest that it can. */
  moves: number;
  /** Read once it is done, so it must be true of every line that does it. */
  moral: string;
}

export interface Lesson {
  /** In its address and in stored progress, so it never changes. */
  name: string;
  title: string;
  summary: string;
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
