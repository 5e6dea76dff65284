/** A replay keeps its step in its address as `?step`, so that Back or a reload returns to it. */

import { useEffect } from "preact/hooks";
import { changed } from "../../ui/address";
import type { Playback } from "./usePlayback";

/** Safari refuses a page that changes its address over 100 times in 30 seconds. */
const REST_MS = 400;

export function stepInAddress(): number | undefined {
  const step = new URLSearchParams(location.search).get("step") ?? "";
  return /^\d+$/.test(step) ? Number(step) : undefined;
}

/** The router is not told, since nothing on the page follows from the step. */
export function useKeptStep({ branch, index }: Playback): void {
  const step = branch?.from ?? index;
  useEffect(() => {
    if (step === (stepInAddress() ?? 0)) return;
    const left = location.href;
    const write = () => {
      if (location.href !== left) return; // The next page is on its way.
      const address = changed(location, { step: String(step), play: undefined });
      history.replaceState(history.state, "", address);
    };
    const timer = setTimeout(write, REST_MS);
    // A link may be followed before the rest is over.
    const onClick = ({ target }: Event) => (target as Element).closest("a") && write();
    addEventListener("click", onClick, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", onClick, true);
    };
  }, [step]);
}
