/** A move's number is its place in its line, so after an undo the next move takes that number again. */

import type { Game } from "../../net/types";
import type { Step } from "../../rules/log";
import { count, numeral } from "../../ui/format";

export const placeName = ({ depth }: Step): string => (depth ? `Move ${depth}` : "The start");

/** The steps that the last one rests on. Any other was taken back. */
export function keptSteps(steps: Step[]): Set<Step> {
  const kept = new Set<Step>();
  for (let step = steps.at(-1); step; step = step.before) kept.add(step);
  return kept;
}

/** A game's count includes undone moves, so it says why it is above the last move's number. */
export function movesInAll({ moves, line }: Pick<Game, "moves" | "line">): string {
  const undone = moves - line.length;
  return `${count(moves, "move")}${undone ? ` (${numeral(undone)} undone)` : ""}`;
}
