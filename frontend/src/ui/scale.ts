const MOST_STEPS = 4;
const ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** Returns the marks of an axis that holds the values, lowest first. There are three to five. */
export function scaleFor(values: number[], steps = ROUND_NUMBERS): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const spanOf = (step: number) => Math.ceil(most / step) - Math.floor(least / step);
  let step = steps.find((each) => spanOf(each) <= MOST_STEPS) ?? steps.at(-1) ?? 1;
  while (spanOf(step) > MOST_STEPS) step *= 2;
  // A short span is widened downwards, since a share has no room above 100%.
  const span = Math.max(spanOf(step), 2);
  const first = Math.max(Math.ceil(most / step) - span, Math.min(Math.floor(least / step), 0));
  return Array.from({ length: span + 1 }, (_, index) => (first + index) * step);
}
