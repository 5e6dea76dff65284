import { expect, test, vi } from "vitest";

const EVENING = new Date(2026, 11, 31, 20).toISOString();

async function formatsFor(...languages: string[]) {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages });
  return import("../src/ui/format");
}

test.each([
  ["en-US", "Dec 31", /^8:00\sPM$/],
  ["en-GB", "31 Dec", /^20:00$/],
  ["de-DE", "31 Dec", /^20:00$/],
  ["de-DE,de,en-US,en", "31 Dec", /^20:00$/],
  ["C", "31 Dec", /^20:00$/],
  ["en-US@posix", "31 Dec", /^20:00$/],
  ["es-US", "31 Dec", /^8:00\spm$/],
])("a reader of %s gets %s, and their own clock", async (languages, day, time) => {
  const { dayName, localTime } = await formatsFor(...languages.split(","));
  expect(dayName("2026-12-31", "short")).toBe(day);
  expect(localTime(EVENING)).toMatch(time);
});

test.each([
  ["en-US", "Dec 28 to Jan 3, 2027"],
  ["en-GB", "28 Dec to 3 Jan 2027"],
])("a week's year is written as %s has it", async (language, week) => {
  expect((await formatsFor(language)).daySpan("2026-12-28", "2027-01-03")).toBe(week);
});
