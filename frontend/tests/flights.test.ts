import { expect, test } from "vitest";
import { advance, firstStep } from "../src/rules/log";
import { LEG_MS, move, placesIn } from "../src/table/flights";
import { layOut } from "../src/table/layout";
import { table } from "./positions";

const placesOf = (position) => placesIn(layOut(position, { width: 386, height: 552 }));

/** The king hides all that is left, and the jack of diamonds lies under a higher card. */
const START = {
  ...table(["KD JD QH", "KC QC JC KS", "KH QD", "QS"]),
  home: { C: 10, D: 10, H: 11, S: 11 },
};

function sweep() {
  const before = firstStep(START);
  const { position, unsettled } = advance(before, "2a");
  const origins = [...placesOf(before.position)].filter(([, { pile }]) => !pile.startsWith("h"));
  return move(new Map(origins), placesOf(position), placesOf(unsettled));
}

test("cards go home lowest first, and none from under another", () => {
  const leaves = ([, { legs }]) => legs.at(-1).at;
  const flights = [...sweep()].sort((one, other) => leaves(one) - leaves(other));
  expect(flights.map(([card]) => card).join(" ")).toBe("JC QH JD QC QD QS KD KC KS KH");
  const heights = flights.map(([, { legs }]) => legs.at(-1).z);
  expect(heights).toEqual(heights.toSorted((one, other) => one - other));
});

test("the moved card lands where it was put before any card goes home", () => {
  const flights = sweep();
  expect(flights.get("KS").legs.map(({ to }) => to.pile)).toEqual(["a", "hS"]);
  for (const { legs } of flights.values()) expect(legs.at(-1).at).toBeGreaterThanOrEqual(LEG_MS);
});
