/** A move's number is its place in its line, so after an undo the next move takes that number again. */

import type { Game } from "../../net/types";
import type { Step } from "../../rules/log";
import { moveCount } from "../../words/games";
import { type Phrase, phrase, t } from "../../words/messages";

export const placeName = ({ depth }: Step): string =>
  depth ? t("Move {depth}", { depth }) : t("The start");

/** Returns the steps that the last one rests on. Any other was taken back. */
export function keptSteps(steps: Step[]): Set<Step> {
  const kept = new Set<Step>();
  for (let step = steps.at(-1); step; step = step.before) kept.add(step);
  return kept;
}

/** A game's count includes undone moves, so it says why it is above the last move's number. */
export function movesInAll({ moves, line }: Pick<Game, "moves" | "line">): Phrase {
  const undone = moves - line.length;
  return undone
    ? phrase("{moves} ({undone} undone)", { moves: moveCount(moves), undone })
    : moveCount(moves);
}
