/** Lays one game, or two of a deal, on one clock, which starts for each when its cards were dealt. */

import type { Shapes } from "../../net/types";
import { firstStep, type Step, stepsThrough } from "../../rules/log";

/** A line that has no times of its own is played at this pace. */
const STEP_MS = 900;

type Graded = Shapes["GradedReplay"];
type Extra = "mine" | "needed" | "time";

/** A recording is any game or bare line as the server gives it, graded or not. */
export type Recording = Omit<Graded, Extra> & Partial<Pick<Graded, Extra>>;

/** A track holds a game's positions by seq, and when each was reached, if that is known. */
export interface Track {
  steps: Step[];
  times?: number[];
}

export type Played = Omit<Recording, "actions"> & Track & { actions: string[] };

export function playedFrom(recording: Recording): Played {
  const actions = recording.actions.map((action) => action.do);
  const times = [0, ...recording.actions.map((action) => action.at)];
  const steps = stepsThrough(firstStep(recording.start), actions);
  return { ...recording, actions, steps, times: times.at(-1) ? times : undefined };
}

/** Returns how long the action took that led to `seq`. */
export const timeTaken = ({ times }: Track, seq: number): number | undefined =>
  times?.[seq] === undefined ? undefined : times[seq] - (times[seq - 1] ?? 0);

/** A frame is one action of either game, and says where each game stands after it. */
export interface Frame {
  ms: number;
  seqs: number[];
}

/** A track without times keeps level with the other by the number of the move. */
export function framesOf(tracks: Track[]): Frame[] {
  const actions = tracks
    .flatMap(({ times = [] }, side) => times.map((ms, seq) => ({ ms, side, seq })).slice(1))
    .sort((one, other) => one.ms - other.ms);
  let latest: Frame = { ms: 0, seqs: tracks.map(() => 0) };
  const frames = [latest];
  const add = (ms: number, seqs: number[]) => {
    latest = { ms, seqs };
    frames.push(latest);
  };
  const within = ({ steps }: Track, seq: number) => Math.min(seq, steps.length - 1);
  for (const { ms, side, seq } of actions) {
    const depth = tracks[side]?.steps[seq]?.depth ?? 0;
    const seqs = latest.seqs.with(side, seq);
    add(
      ms,
      tracks.map((track, each) => (track.times ? (seqs[each] as number) : within(track, depth))),
    );
  }
  for (;;) {
    const seqs = tracks.map((track, side) => within(track, (latest.seqs[side] as number) + 1));
    if (`${seqs}` === `${latest.seqs}`) return frames;
    add(latest.ms + STEP_MS, seqs);
  }
}

/** Returns the frame from which one game made the action that led to `seq`. */
export const frameBefore = (frames: Frame[], side: number, seq: number): number =>
  Math.max(frames.findIndex(({ seqs }) => (seqs[side] as number) >= seq) - 1, 0);
