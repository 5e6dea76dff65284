import { expect, test } from "vitest";
import { verdictOf } from "../src/features/ghosts/verdict";
import { startWords } from "../src/features/inbox/startWords";
import { inOrder, type Member, type Order, wordsFor } from "../src/features/leagues/orders";

const member = (player: string, fields: Partial<Member>): Member => ({
  ...{ id: 0, player, simulated: false, state: "ranked", rank: null, perfect: false },
  ...{ elapsed_ms: null, moves: null, usual_ms: null, accuracy: null, game: null, reactions: {} },
  ...fields,
});

const quick = member("quick", { rank: 1, elapsed_ms: 90_000, moves: 60, usual_ms: 60_000 });
const fresh = member("fresh", { rank: 2, elapsed_ms: 200_000, moves: 40, accuracy: 70 });
const slow = member("slow", {
  ...{ rank: 3, elapsed_ms: 450_000, moves: 40, usual_ms: 600_000, accuracy: 88 },
});
const helped = member("helped", { state: "assisted", elapsed_ms: 30_000, moves: 35 });

test.each<[Order, string]>([
  ["time", "1 quick, 2 fresh, 3 slow, null helped"],
  ["moves", "1 fresh, 2 slow, 3 quick, null helped"],
  ["usual", "1 slow, 2 quick, null fresh, null helped"],
  ["accuracy", "1 slow, 2 fresh, null quick, null helped"],
])("by %s, only ranked wins that have a figure are placed", (order, expected) => {
  const rows = inOrder([quick, fresh, slow, helped], order);
  expect(rows.map(({ rank, player }) => `${rank} ${player}`).join(", ")).toBe(expected);
});

test("a time is told against the usual one", () => {
  expect([slow, quick, fresh].map((each) => wordsFor(each, "usual", false))).toEqual([
    ["25% faster", "usually 10:00"],
    ["50% slower", "usually 1:00"],
    ["–", "no usual yet"],
  ]);
});

test.each([
  [60_900, false, "You beat the ghost by 0:30!"],
  [60_000, true, "You were ahead by 0:30, with help."],
  [90_000, false, "A dead heat with the ghost."],
  [90_400, false, "The ghost won by less than a second."],
])("a win in %i ms has its verdict against a ghost's 1:30", (elapsed_ms, assisted, verdict) => {
  expect(verdictOf({ elapsed_ms, assisted }, { elapsed_ms: 90_000 })).toBe(verdict);
});

test("a notice of a race is still true after its start", () => {
  const start = "2027-03-24T19:00:00Z";
  expect(startWords(start, Date.parse(start) - 1)).toMatch(/^It starts /);
  expect(startWords(start, Date.parse(start))).toMatch(/^It started /);
});
