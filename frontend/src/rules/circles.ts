/** Moves that get nowhere. */

import type { Step } from "./log";
import { cardsHome, type Position } from "./piles";

const LONGEST_CIRCLE = 40;

/** Equal for positions that differ only in which cell or column holds what. */
const arrangement = ({ columns, cells }: Position): string =>
  `${columns.map(String).sort().join("/")} ${cells.map(String).sort()}`;

/** How many of the last moves have only led back to an earlier position. */
export function movesInACircle(step: Step): number {
  const [here, home] = [arrangement(step.position), cardsHome(step.position)];
  let moves = 0;
  for (let at = step.before; at && step.depth - at.depth <= LONGEST_CIRCLE; at = at.before) {
    if (cardsHome(at.position) < home) break;
    if (arrangement(at.position) === here) moves = step.depth - at.depth;
  }
  return moves;
}
