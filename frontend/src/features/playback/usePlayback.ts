/** Steps through positions: a game's log, or a line that branches from it. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Step, stepsThrough } from "../../rules/log";
import type { Move } from "../../rules/moves";

const STEP_MS = 900;
export const SPEEDS = [0.5, 1, 2, 4];
/** The table has room for this many in any case, so that few branches make it change. */
const USUAL_LONGEST = 13;

export const longestColumn = (steps: Step[]): number =>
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

export type Playback = ReturnType<typeof usePlayback>;

export function usePlayback(main: Step[], first = 0) {
  const [at, setAt] = useState({ index: first, branch: null as Branch | null, isPlaying: false });
  const [speed, setSpeed] = useState(1);
  const steps = at.branch?.steps ?? main;
  const last = steps.length - 1;
  const longest = useMemo(() => Math.max(longestColumn(main), longestColumn(steps)), [steps]);
  const isPlaying = at.isPlaying && at.index < last;
  useEffect(() => {
    if (!isPlaying) return;
    // An effect is cleaned up after the next paint, so this can still fire after a seek or a pause.
    const advance = () => setAt((now) => (now === at ? { ...at, index: at.index + 1 } : now));
    const timer = setTimeout(advance, STEP_MS / speed);
    return () => clearTimeout(timer);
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
    step: steps[at.index] as Step,
    seek: (index: number) => moveTo(() => index),
    nudge: (by: number) => moveTo((index) => index + by),
    pause: () => setAt((old) => ({ ...old, isPlaying: false })),
    toggle: () => setAt({ ...at, index: at.index < last ? at.index : 0, isPlaying: !isPlaying }),
    /** Goes to a point of the game, out of any branch. */
    show: (index: number) => setAt({ index, branch: null, isPlaying: false }),
    playOut(name: string, from: number, line: Move[], index = 0) {
      const branch = { name, from, steps: stepsThrough(main[from] as Step, line) };
      setAt({ index, branch, isPlaying: true });
    },
  };
}
