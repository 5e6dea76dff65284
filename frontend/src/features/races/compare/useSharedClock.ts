import { useEffect, useState } from "preact/hooks";
import { nextMoment, type Timeline } from "./timelines";

const TICK_MS = 100;
/** Each multiplies the pace at which the games were played. */
const SPEEDS = [4, 8, 16, 1, 2];

/** Holds either game at a position of its own, for a moment that the two reached apart. */
type Seqs = (number | undefined)[];

export type SharedClock = ReturnType<typeof useSharedClock>;

export function useSharedClock(timelines: Timeline[]) {
  const end = Math.max(...timelines.map(({ times }) => times.at(-1) ?? 0));
  const [at, setAt] = useState<{ ms: number; isPlaying?: boolean; seqs?: Seqs }>({ ms: 0 });
  const [speed, setSpeed] = useState(SPEEDS[0] as number);
  const isPlaying = Boolean(at.isPlaying) && at.ms < end;
  useEffect(() => {
    if (!isPlaying) return;
    const advance = () =>
      setAt((now) =>
        now.isPlaying ? { ...now, ms: Math.min(now.ms + speed * TICK_MS, end) } : now,
      );
    const timer = setInterval(advance, TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);
  return {
    ...at,
    end,
    isPlaying,
    speed,
    changeSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] as number),
    seek: (ms: number, seqs?: Seqs) => setAt({ ms: Math.min(ms, end), seqs }),
    nudge: (direction: 1 | -1) => setAt(({ ms }) => ({ ms: nextMoment(timelines, ms, direction) })),
    toggle: () => setAt({ ms: at.ms < end ? at.ms : 0, isPlaying: !isPlaying }),
  };
}
