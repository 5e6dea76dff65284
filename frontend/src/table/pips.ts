import type { Place } from "./suits";

const pair = (down: number): Place[] => [
  [-1, down],
  [1, down],
];
const middle = (...downs: number[]): Place[] => downs.map((down) => [0, down]);
const FOUR = [...pair(-1), ...pair(1)];
const SIX = [...FOUR, ...pair(0)];
const EIGHT = [...FOUR, ...pair(-1 / 3), ...pair(1 / 3)];

/** Where each rank's pips lie, from -1 to 1 across and down. */
export const PIPS: Record<number, Place[]> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: FOUR,
  5: [...FOUR, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-0.5)],
  8: [...SIX, ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  10: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};
