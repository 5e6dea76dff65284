import { describe, expect, test } from "vitest";
import type { Race, Racer } from "../src/features/races/race";
import { patienceMs } from "../src/features/races/useRace";
import {
  clockLeft,
  lossText,
  newsBetween,
  ownNews,
  settingLabels,
  verdictOf,
  waitText,
} from "../src/features/races/words";
import { layoutOf } from "../src/rules/deals";
import { startTime } from "../src/ui/format";
import { ordinal } from "../src/words/games";

const racer = (id: number, fields: Partial<Racer> = {}) =>
  ({ id, player: `P${id}`, rank: id, won: 0, played: 0, started: true, ...fields }) as Racer;

const race = (players: Racer[], you?: Racer) =>
  ({ players, you, size: players.length, started: players.length, deals: 2 }) as Race;

describe("a race's words", () => {
  test("ranks", () => {
    const ranks = [1, 2, 3, 4, 11, 12, 13, 21, 112, 503].map(ordinal);
    expect(ranks.join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 13th 21st 112th 503rd");
  });

  test("the time left reads 0:00 only once it is up", () => {
    expect([60_000, 1, 0, -900].map(clockLeft)).toEqual(["1:00", "0:01", "0:00", "0:00"]);
  });

  test("a start is told day first, and the days to it are whole ones", () => {
    expect(startTime("2026-12-15T12:00:00")).toMatch(/^Tuesday,? 15 December at /);
    expect(waitText(3.6 * 86_400_000)).toBe("3 days");
  });

  test("a rival's win is news, but not one's own, nor a newcomer's to the first twenty", () => {
    const before = race([racer(1), racer(2)]);
    const won = racer(2, { won: 1, played: 2 });
    expect(newsBetween(before, race([won, racer(1)]))).toBe("P2 has won deal 2");
    expect(newsBetween(before, race([won, racer(1)], won))).toBeUndefined();
    expect(newsBetween(before, race([racer(3, { won: 1 }), racer(1)]))).toBeUndefined();
    const finished = racer(1, { won: 2, elapsed_ms: 83_000 });
    expect(newsBetween(before, race([finished]))).toBe("P1 has finished in 1:23");
  });

  test("at the table, only the wins of those on show are news", () => {
    const [near, far] = [racer(1), racer(2, { won: 1, played: 1 })];
    expect(newsBetween(race([near, racer(2)]), race([near, far]), [near])).toBeUndefined();
  });

  test("a deal that ran out of moves was not resigned", () => {
    const columns = ["2C", "2D", "2H", "2S", "4C", "4D", "4H", "4S"].map((card) => [card]);
    expect(lossText({ ...layoutOf("ms-1"), columns, cells: [] })).toBe("No move is left");
    expect(lossText(layoutOf("ms-1"))).toBe("Resigned");
  });

  test("someone without cards is told why", () => {
    const running = { ...race([racer(1)]), done: 1 };
    expect(ownNews(running)).toContain("This race has started");
    expect(ownNews({ ...running, removed: true })).toContain("The host has removed you");
    const done = { ...running, you: racer(1, { done: true }) };
    expect(ownNews(done)).not.toContain("can join");
    expect(ownNews({ ...done, can_join: true })).toContain("can join");
  });

  test("those who never came are not counted as beaten", () => {
    const you = racer(1, { done: true });
    const crowd = { ...race([you, racer(2)], you), size: 500, done: 1 };
    expect(ownNews(crowd)).toContain("1st of 2 for now");
    expect(verdictOf(crowd)).toBe("You win!");
    expect(verdictOf({ ...crowd, started: 1 })).toBe("The race is over");
  });

  test("a race that was run alone is not called rated", () => {
    const alone = { ...race([racer(1)]), rated: true };
    expect(settingLabels(alone)).toContain("Rated");
    expect(settingLabels({ ...alone, finished_at: "2026-01-01T12:00:00Z" })).toContain("Unrated");
  });

  test("a shared first place names no winner", () => {
    expect(verdictOf(race([racer(1), racer(2)], racer(2)))).toBe("P1 wins");
    expect(verdictOf(race([racer(1), racer(2, { rank: 1 })], racer(1)))).toBe("A dead heat");
  });
});

test("in a lobby a silent socket is soon doubted, but by a crowd no more often than by a few", () => {
  const lobby = { ...race([racer(1)], racer(1)), state: "lobby", starts_at: null } as Race;
  expect(patienceMs(lobby, true)).toBeLessThan(20_000);
  expect(patienceMs({ ...lobby, size: 500 }, true)).toBeGreaterThan(50_000);
  expect(patienceMs({ ...lobby, you: null }, true)).toBeGreaterThan(300_000);
});
