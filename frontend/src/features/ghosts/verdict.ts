import { clock } from "../../ui/format";

const gap = (ms: number) => (ms < 1000 ? "less than a second" : clock(ms));

export function verdictOf(ownMs: number, ghostMs: number, hadHelp: boolean): string {
  if (ownMs === ghostMs) return "A dead heat with the ghost.";
  if (ownMs > ghostMs) return `The ghost won by ${gap(ownMs - ghostMs)}.`;
  const lead = gap(ghostMs - ownMs);
  return hadHelp ? `You were ahead by ${lead}, with help.` : `You beat the ghost by ${lead}!`;
}
