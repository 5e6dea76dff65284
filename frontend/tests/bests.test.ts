import { expect, test, vi } from "vitest";
import { bestsOf } from "../src/features/play/bests";
import { dealAfter } from "../src/rules/deals";

vi.mock("../src/net/api");
vi.mock("../src/net/live");

const LEFT = 0;
const WITH_HELP = 10;

/** A player's results, each a win's seconds or `LEFT`, as the server sums them up. */
function record(...results: number[]) {
  const trend = results.map((seconds, day) => ({
    started_at: new Date(Date.UTC(2026, 0, 1 + day)).toISOString(),
    won: seconds !== LEFT,
    elapsed_ms: seconds * 1000,
    assisted: seconds === WITH_HELP,
  }));
  const wins = trend.filter(({ won }) => won);
  const times = wins.filter(({ assisted }) => !assisted).map(({ elapsed_ms }) => elapsed_ms);
  const runs = trend
    .map(({ won }) => (won ? "w" : " "))
    .join("")
    .split(" ")
    .map((run) => run.length);
  const figures = {
    won: wins.length,
    best_ms: Math.min(...times),
    current_streak: runs.at(-1) ?? 0,
    best_streak: Math.max(...runs),
    trend: trend.slice(-100),
  };
  return (index = -1, assisted = false) =>
    bestsOf({ ...(trend.at(index) as (typeof trend)[number]), assisted }, figures);
}

test.each([
  ["a first win beats nothing", [LEFT, 90], ["isFirstWin"]],
  ["a faster win in a longer streak", [90, 80], ["isLongestStreak", "isFastest"]],
  ["a best that only a win with help beat", [90, WITH_HELP, LEFT, 80], ["isFastest"]],
  ["a slower win", [80, 90], ["isLongestStreak"]],
  ["an equal time and an equal streak", [80, 90, LEFT, 90, 80], []],
  ["a streak that passes an earlier one", [80, 90, LEFT, 90, 90, 90], ["isLongestStreak"]],
  ["bests older than the trend", [50, 50, 50, ...Array(100).fill(LEFT), 90, 80], []],
])("%s", (_, results, expected) => {
  const claims = Object.entries(record(...results)() ?? { missing: true });
  expect(claims.filter(([, value]) => value === true).map(([name]) => name)).toEqual(expected);
});

test("a win with help lengthens the streak, and is not the fastest", () => {
  expect(record(90, 80)(-1, true)).toMatchObject({ streak: 2, isFastest: false });
});

test("a win that is no longer the latest result claims nothing", () => {
  expect([record(90, 80, 80)(1), record(90, 80, LEFT)(1)]).toEqual([null, null]);
});

test("the next deal keeps its numbering, and the last has none", () => {
  const deals = ["ms-617", "99", "ms-999999999", "999999999", "ms-2147483647"];
  expect(deals.map(dealAfter)).toEqual(["ms-618", "100", "ms-1000000000", null, null]);
});
