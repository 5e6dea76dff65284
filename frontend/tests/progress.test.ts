import { expect, test } from "vitest";
import { paceWords } from "../src/features/progress/periodWords";
import { scaleFor } from "../src/ui/scale";

test.each([
  [[3, 17], undefined, [0, 5, 10, 15, 20]],
  [[100], [1, 25], [98, 99, 100]],
  [[0], undefined, [0, 1, 2]],
  [
    [0, 100],
    [10, 25],
    [0, 25, 50, 75, 100],
  ],
  [[-3, 1], undefined, [-3, -2, -1, 0, 1]],
  [[10, 790], [50], [0, 200, 400, 600, 800]],
])("the axis for %j has round marks that hold every value", (values, steps, marks) => {
  expect(scaleFor(values, steps)).toEqual(marks);
});

test("only the month under way is compared with last month", () => {
  const pace = { starts_on: "2027-02-01", verdict: "faster", ratio: 0.8 } as const;
  expect(paceWords({ pace, trend: null }, "month", "2027-02-01")).toEqual([
    "You are faster than last month.",
    "Wins took about 20% less time, allowing for the deals.",
  ]);
  expect(paceWords({ pace, trend: null }, "month", "2027-03-01")[0]).toBe(
    "In February 2027 you were faster than the month before.",
  );
});

test("a difference that may be luck is given no figure", () => {
  const pace = { starts_on: "2027-02-01", verdict: "unclear", ratio: 0.8 } as const;
  expect(paceWords({ pace, trend: null }, "week", "2027-02-01").join(" ")).not.toMatch(/faster|%/);
});

test("a longer trend is told of where the latest weeks show no change", () => {
  const pace = { starts_on: "2027-03-01", verdict: "unclear", ratio: 0.95 } as const;
  const trend = { starts_on: "2027-02-01", verdict: "faster", ratio: 0.6 } as const;
  expect(paceWords({ pace, trend }, "month", "2027-03-01")).toEqual([
    "From February 2027 on, you were faster than before.",
    "Wins took about 40% less time, allowing for the deals.",
  ]);
  const slower = { ...pace, verdict: "slower" } as const;
  expect(paceWords({ pace: slower, trend }, "month", "2027-03-01")[0]).toMatch(/slower/);
});
