/** Moves that get nowhere. */

import { advance, type Step } from "./log";
import { legalMoves } from "./moves";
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

/** Whether its move changed nothing, or another move could take it straight back. */
export function isReversible(step: Step): boolean {
  const { position, before } = step;
  const was = before && arrangement(before.position);
  const ways = [position, ...legalMoves(position).map((move) => advance(step, move).position)];
  return ways.some((each) => arrangement(each) === was);
}
