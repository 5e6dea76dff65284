import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Playback } from "../playback/usePlayback";
import { analysisAddress, type Given } from "./address";

/** Safari refuses a page that changes its address over 100 times in 30 seconds. */
const REST_MS = 300;

/** Keeps the step of the given moves in the address, so that a reload or Back returns to it. */
export function useStepInAddress(given: Given, moves: string[], at: number, playback: Playback) {
  const { route, path } = useLocation();
  const step = playback.branch?.from ?? playback.index;
  const written = useRef(at);
  useEffect(() => {
    if (at !== written.current) playback.show(Math.min(at, moves.length));
    written.current = at;
  }, [at]);
  useEffect(() => {
    if (!moves.length || step === written.current) return;
    const timer = setTimeout(() => {
      if (location.pathname !== path) return; // The next page is on its way.
      written.current = step;
      route(analysisAddress(given, moves, step), true);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [step]);
}
