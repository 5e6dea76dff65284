/** Steps through a game's log on its own clock, or through a line that branches from it. */

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Step, stepsThrough } from "../../rules/log";
import type { Move } from "../../rules/moves";
import { type Frame, framesOf, type Track } from "./frames";

export const SPEEDS = [0.5, 1, 2, 4, 8];
const TICK_MS = 40;
/** The clock hurries through a longer pause, such as a game left over lunch. */
const LONGEST_WAIT_MS = 60_000;
/** The table has room for this many in any case, so that few branches make it change. */
const USUAL_LONGEST = 13;

const longestColumn = (steps: Step[]): number =>
  steps.reduce(
    (most, { position }) => Math.max(most, ...position.columns.map((column) => column.length)),
    USUAL_LONGEST,
  );

interface Branch {
  name: string;
  steps: Step[];
  /** It leaves the game here, and returns here. */
  from: number;
}

interface Options {
  times?: number[];
  /** This game runs on the same clock. `index` then counts the actions of both. */
  beside?: Track;
  isPlaying?: boolean;
  speed?: number;
}

export type Playback = ReturnType<typeof usePlayback>;

export function usePlayback(main: Step[], first = 0, options: Options = {}) {
  const { times, beside } = options;
  const trunk = useMemo(
    () => framesOf([{ steps: main, times }, ...(beside ? [beside] : [])]),
    [main],
  );
  const [at, setAt] = useState({
    index: Math.min(first, trunk.length - 1),
    branch: null as Branch | null,
    isPlaying: options.isPlaying ?? false,
  });
  const [speed, setSpeed] = useState(options.speed ?? 1);
  const steps = at.branch?.steps ?? main;
  const frames = useMemo(() => (at.branch ? framesOf([at.branch]) : trunk), [at.branch, trunk]);
  const longest = useMemo(
    () => longestColumn([...main, ...steps, ...(beside?.steps ?? [])]),
    [steps],
  );
  const last = frames.length - 1;
  const frame = frames[at.index] as Frame;
  const isPlaying = at.isPlaying && at.index < last;

  // It is a signal, so that only its own digits are drawn again between two moves.
  const clock = useSignal(frame.ms);
  useLayoutEffect(() => {
    const next = frames[at.index + 1] ?? frame;
    // A tick may have run past this frame's time, and that much is not waited for again.
    clock.value = isPlaying ? Math.min(Math.max(clock.peek(), frame.ms), next.ms) : frame.ms;
  }, [frame]);
  useEffect(() => {
    if (!isPlaying) return;
    const due = (frames[at.index + 1] as Frame).ms;
    const rate = speed * Math.max(1, (due - frame.ms) / LONGEST_WAIT_MS);
    const [began, from] = [performance.now(), clock.peek()];
    const timer = setInterval(() => {
      clock.value = Math.min(from + rate * (performance.now() - began), due + speed * TICK_MS);
      // An effect is cleaned up after the next paint, so this can still fire after a seek or a pause.
      if (clock.value >= due) setAt((now) => (now === at ? { ...at, index: at.index + 1 } : now));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [at, speed]);

  const moveTo = (to: (index: number) => number) =>
    setAt((old) => ({
      ...old,
      index: Math.max(0, Math.min(to(old.index), last)),
      isPlaying: false,
    }));
  return {
    ...at,
    isPlaying,
    last,
    longest,
    speed,
    setSpeed,
    clock,
    isTimed: Boolean(times ?? beside?.times),
    trunk,
    seqs: frame.seqs,
    step: steps[frame.seqs[0] as number] as Step,
    seek: (index: number) => moveTo(() => index),
    nudge: (by: number) => moveTo((index) => index + by),
    pause: () => setAt((old) => ({ ...old, isPlaying: false })),
    toggle() {
      if (at.index === last) clock.value = 0;
      setAt({ ...at, index: at.index < last ? at.index : 0, isPlaying: !isPlaying });
    },
    /** Goes to a point of the game, out of any branch. */
    show: (index: number) => setAt({ index, branch: null, isPlaying: false }),
    playOut(name: string, from: number, line: Move[], index = 0) {
      const branch = { name, from, steps: stepsThrough(main[from] as Step, line) };
      clock.value = 0;
      setAt({ index, branch, isPlaying: true });
    },
  };
}
