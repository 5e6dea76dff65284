import type { Suit } from "../rules/cards";

export type Place = [x: number, y: number];

export const SUIT_HEIGHT = 20;

/** Each begins with a step from its centre and is relative throughout, so it can start anywhere. */
const OUTLINES: Record<Suit, string> = {
  C: "m-1.3-1.3a4.4 4.4 0 1 1 2.6 0l-.3 1.7.6.2a4.4 4.4 0 1 1 -.2 2.6h-.6q.2 5.3 3 6.8h-7.6q2.8-1.5 3-6.8h-.6a4.4 4.4 0 1 1 -.2-2.6l.6-.2z",
  D: "m0-10.5q3.8 5.8 8.4 10.5-4.6 4.7-8.4 10.5-3.8-5.8-8.4-10.5 4.6-4.7 8.4-10.5z",
  H: "m0 10c-3-4.5-9.8-8.5-9.8-14 0-6.5 7.8-7.8 9.8-1.3 2-6.5 9.8-5.2 9.8 1.3 0 5.5-6.8 9.5-9.8 14z",
  S: "m0-10.5c3 5 8.8 8.2 8.8 12.9 0 4.8-5.8 5.6-7.9 2.2q.3 4 2.7 5.4h-7.2q2.4-1.4 2.7-5.4c-2.1 3.4-7.9 2.6-7.9-2.2 0-4.7 5.8-7.9 8.8-12.9z",
};

/** Path data for a suit's sign centred on each place. One path paints faster than ten. */
export function suitPath(suit: Suit, places: Place[] = [[0, 0]]): string {
  return places.map(([x, y]) => `M${x} ${y}${OUTLINES[suit]}`).join("");
}
