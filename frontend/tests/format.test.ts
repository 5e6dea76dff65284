import { expect, test } from "vitest";
import { backoff } from "../src/net/socket";
import { clock, clockWithTenths, dealId, percent, shiftDay } from "../src/ui/format";

test.each([
  ["617", false, "617"],
  [" #1,234 567 ", false, "1234567"],
  ["11,982", true, "ms-11982"],
  ["MS 617", false, "ms-617"],
  ["#ms-1", true, "ms-1"],
  ["FreeCell Game #617", false, "ms-617"],
  ["Deal 617", false, "617"],
  ["12a", false, null],
  ["", false, null],
  ["617 83 53 63", false, null],
])("%j is read as a deal", (typed, microsoft, deal) => expect(dealId(typed, microsoft)).toBe(deal));

test("a clock that ran for days says only how many", () => {
  expect([47, 48, 216].map((hours) => clock(hours * 3_600_000))).toEqual([
    "47:00:00",
    "2 days",
    "9 days",
  ]);
  expect(clockWithTenths(216 * 3_600_000)).toBe("9 days");
});

test("a clock gains hours only when it needs them", () => {
  expect([-5, 59_999, 60_000, 3_723_000].map(clock)).toEqual(["0:00", "0:59", "1:00", "1:02:03"]);
});

test("a share is not rounded to all or nothing", () => {
  expect([0, 0.001, 0.666, 0.999, 1].map(percent)).toEqual(["0%", "1%", "67%", "99%", "100%"]);
});

test("days shift across months and years", () => {
  expect([shiftDay("2028-02-28", 1), shiftDay("2027-01-01", -1)]).toEqual([
    "2028-02-29",
    "2026-12-31",
  ]);
});

test("reconnecting backs off, up to a limit", () => {
  expect(backoff(0)).toBeLessThanOrEqual(500);
  expect(backoff(3)).toBeGreaterThanOrEqual(2000);
  expect(backoff(40)).toBeLessThanOrEqual(15_000);
});
