import { clock } from "../../ui/format";

/** Between the two times as they are shown, in whole seconds. */
function gap(quickerMs: number, slowerMs: number): string {
  const seconds = Math.floor(slowerMs / 1000) - Math.floor(quickerMs / 1000);
  return seconds ? clock(1000 * seconds) : "less than a second";
}

export function verdictOf(ownMs: number, ghostMs: number, hadHelp: boolean): string {
  if (ownMs === ghostMs) return "A dead heat with the ghost.";
  if (ownMs > ghostMs) return `The ghost won by ${gap(ghostMs, ownMs)}.`;
  const lead = gap(ownMs, ghostMs);
  return hadHelp ? `You were ahead by ${lead}, with help.` : `You beat the ghost by ${lead}!`;
}
