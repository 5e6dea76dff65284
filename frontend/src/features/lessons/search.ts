/** Tries every legal move, so that any way to a goal counts and "too late" is proved. */

import { carry, legalMoves, type Move, settle } from "../../rules/moves";
import type { Position } from "../../rules/piles";
import { type Aim, isReached } from "./aims";

/** A position's key is the same whichever cell or column holds what. */
const keyOf = ({ columns, cells }: Position) =>
  `${columns.map(String).sort().join("|")}/${[...cells].sort()}`;

/** Returns a shortest line to the goal, or null if there is none of `most` moves or fewer. */
export function shortestLine(start: Position, goal: Aim[], most: number): Move[] | null {
  if (isReached(goal, start)) return [];
  const seen = new Set([keyOf(start)]);
  const queue = [{ position: start, line: [] as Move[] }];
  for (const { position, line } of queue) {
    if (line.length === most) break;
    for (const move of legalMoves(position)) {
      const next = settle(carry(position, move));
      if (isReached(goal, next)) return [...line, move];
      const key = line.length + 1 < most && keyOf(next);
      if (!key || seen.has(key)) continue;
      seen.add(key);
      queue.push({ position: next, line: [...line, move] });
    }
  }
  return null;
}
