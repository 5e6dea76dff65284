import { afterEach, expect, test, vi } from "vitest";
import { dayExpiresInMs } from "../src/features/daily/day";
import { dayToPlay } from "../src/features/ornaments/dayToPlay";
import { serverNow } from "../src/net/api";
import { nextMidnight, today } from "../src/net/today";
import type { Daily, Shapes } from "../src/net/types";

vi.mock("../src/net/api", () => ({ serverNow: vi.fn() }));
afterEach(() => void vi.unstubAllEnvs());

const setClock = (moment: string) => vi.mocked(serverNow).mockReturnValue(Date.parse(moment));

test.each([
  ["Pacific/Kiritimati", "2027-12-31T10:00Z", "2028-01-01", "2028-01-01T10:00Z"],
  ["Europe/Berlin", "2027-03-27T23:00Z", "2027-03-28", "2027-03-28T22:00Z"],
  ["America/Los_Angeles", "2027-11-07T07:00Z", "2027-11-07", "2027-11-08T08:00Z"],
  ["Pacific/Pago_Pago", "2028-01-01T10:59Z", "2027-12-31", "2028-01-01T11:00Z"],
])("in %s at %s, today is %s until %s", (zone, now, date, midnight) => {
  vi.stubEnv("TZ", zone);
  setClock(now);
  expect([today(), nextMidnight()]).toEqual([date, Date.parse(midnight)]);
});

test("an open page reads the day again when yesterday closes, and then at midnight", () => {
  const minutes = (daily: object) => Math.floor((dayExpiresInMs(daily as Daily, true) ?? 0) / 6e4);
  const daily = { next_at: "2027-03-25T23:00Z", closes_at: "2027-03-26T13:00Z", started: 1 };
  setClock("2027-03-25T12:00Z");
  expect(minutes({ ...daily, still_open: [{ closes_at: "2027-03-25T13:00Z" }] })).toBe(60);
  expect(minutes({ ...daily, still_open: [] })).toBe(11 * 60);
});

test("the calendar leads to a day that can be played now, one in time first", () => {
  const next = (...shown: [Shapes["CalendarDay"]["result"], boolean][]) => {
    const days = shown.map(([result, closed], at) => ({ date: `${at}`, result, closed }));
    return dayToPlay({ days, missing: days.map(({ date }) => date) } as Shapes["Month"]);
  };
  expect(next(["missed", true], ["unfinished", false])).toBe("1");
  expect(next(["resigned", true], ["resigned", false])).toBe("0");
  expect(next(["resigned", false])).toBeUndefined();
});
