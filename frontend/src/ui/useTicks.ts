import { useEffect, useState } from "preact/hooks";

/** Draws the component again and again, for one that shows a clock. */
export function useTicks(ms = 250): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
