/** Two games of one deal share one clock, which starts for each when its cards were dealt. */

import type { Action } from "../../../net/types";
import { firstStep, type Step, stepsThrough } from "../../../rules/log";
import type { Position } from "../../../rules/piles";
import { keptSteps } from "../../playback/numbering";

/** Holds a game's positions by seq, and when each was reached. */
export interface Timeline {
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

export const timelineOf = (start: Position, actions: Action[]): Timeline => ({
  steps: stepsThrough(
    firstStep(start),
    actions.map((action) => action.do),
  ),
  times: timesOf(actions),
});

export const seqAt = ({ times }: Timeline, ms: number): number =>
  times.findLastIndex((time) => time <= ms);

/** Returns the nearest moment before or after `ms` at which either player acted. */
export function nextMoment(timelines: Timeline[], ms: number, direction: 1 | -1): number {
  const times = timelines
    .flatMap((timeline) => timeline.times)
    .sort((one, other) => direction * (one - other));
  return times.find((time) => direction * time > direction * ms) ?? ms;
}

/** Which cell or column holds a card makes no difference to the game. */
const layoutKey = ({ columns, cells }: Position): string =>
  JSON.stringify([columns.map(String).sort(), cells.filter(Boolean).sort()]);

export interface Split {
  /** The two lines have this many moves in common. */
  depth: number;
  /** Each game made its first move of its own from this seq. */
  seqs: number[];
}

/** Returns where the two kept lines part, or null if one is the other or only stops sooner. */
export function splitOf(timelines: Timeline[]): Split | null {
  const lines = timelines.map(({ steps }) => [...keptSteps(steps)].reverse());
  const [one = [], other = []] = lines;
  const differs = one.findIndex((step, depth) => {
    const theirs = other[depth];
    return theirs && layoutKey(step.position) !== layoutKey(theirs.position);
  });
  if (differs < 1) return null;
  const seqs = timelines.map(
    ({ steps }, side) => steps.indexOf(lines[side]?.[differs] as Step) - 1,
  );
  return { depth: differs - 1, seqs };
}
