import { clock } from "../../ui/format";

/** Between the two times as they are shown, in whole seconds. */
function gap(quickerMs: number, slowerMs: number): string {
  const seconds = Math.floor(slowerMs / 1000) - Math.floor(quickerMs / 1000);
  return seconds ? clock(1000 * seconds) : "less than a second";
}

type Win = { elapsed_ms: number; assisted?: boolean };

export const timeOf = ({ elapsed_ms, assisted }: Win): string =>
  assisted ? `${clock(elapsed_ms)} with help` : clock(elapsed_ms);

/** A faster win with help is ahead, and beats nobody. */
export function verdictOf(own: Win, ghost: Win): string {
  if (own.elapsed_ms === ghost.elapsed_ms) return "A dead heat with the ghost.";
  if (own.elapsed_ms > ghost.elapsed_ms) {
    const lag = gap(ghost.elapsed_ms, own.elapsed_ms);
    return ghost.assisted
      ? `The ghost was ahead by ${lag}, with help.`
      : `The ghost won by ${lag}.`;
  }
  const lead = gap(own.elapsed_ms, ghost.elapsed_ms);
  return own.assisted ? `You were ahead by ${lead}, with help.` : `You beat the ghost by ${lead}!`;
}
