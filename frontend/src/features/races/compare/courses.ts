/** Two games of one deal on one clock, which starts for each when its cards were dealt. */

import type { Action } from "../../../net/types";
import { firstStep, type Step, stepsThrough } from "../../../rules/log";
import type { Position } from "../../../rules/piles";
import { keptSteps } from "../../playback/numbering";

/** A game's positions by seq, and when each was reached. */
export interface Course {
  steps: Step[];
  times: number[];
}

/** Actions that reached the server together are set a millisecond apart, so that each is a step. */
function timesOf(actions: Action[]): number[] {
  const times = [0];
  for (const [seq, { at }] of actions.entries())
    times.push(Math.max(at, (times[seq] as number) + 1));
  return times;
}

export const courseOf = (start: Position, actions: Action[]): Course => ({
  steps: stepsThrough(
    firstStep(start),
    actions.map((action) => action.do),
  ),
  times: timesOf(actions),
});

export const seqAt = ({ times }: Course, ms: number): number =>
  times.findLastIndex((time) => time <= ms);

/** The nearest moment before or after `ms` at which either player acted. */
export function nextMoment(courses: Course[], ms: number, way: 1 | -1): number {
  const times = courses.flatMap((course) => course.times).sort((one, other) => way * (one - other));
  return times.find((time) => way * time > way * ms) ?? ms;
}

/** Which cell or column holds a card makes no difference to the game. */
const layoutKey = ({ columns, cells }: Position): string =>
  JSON.stringify([columns.map(String).sort(), cells.filter(Boolean).sort()]);

export interface Split {
  /** How many moves the two lines have in common. */
  depth: number;
  /** In each game, the seq from which its first move of its own was made. */
  seqs: number[];
}

/** Where the lines that stand part. Null if one is the other, or only stops sooner. */
export function splitOf(courses: Course[]): Split | null {
  const lines = courses.map(({ steps }) => [...keptSteps(steps)].reverse());
  const [one = [], other = []] = lines;
  const differs = one.findIndex((step, depth) => {
    const theirs = other[depth];
    return theirs && layoutKey(step.position) !== layoutKey(theirs.position);
  });
  if (differs < 1) return null;
  const seqs = courses.map(({ steps }, side) => steps.indexOf(lines[side]?.[differs] as Step) - 1);
  return { depth: differs - 1, seqs };
}
