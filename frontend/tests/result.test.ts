import "./page";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test, vi } from "vitest";
import { mateWords } from "../src/features/daily/result/Mates";
import { type Attempt, headline } from "../src/features/daily/result/outcome";
import { Result } from "../src/features/daily/result/Result";
import { matesIn } from "../src/features/daily/result/ResultLine";
import { shareText } from "../src/features/daily/result/shareText";
import type { Daily, Shapes } from "../src/net/types";

vi.stubGlobal("isSecureContext", false);

const WIN: Attempt = {
  ...{ game: "g", status: "won", final: false, standing: "ranked", relaxed: false },
  ...{ elapsed_ms: 192_900, moves: 87, perfect: false, rank: 3, percentile: 95 },
};
const UNPLACED = { rank: null, percentile: null };

function dayWith(changes: Partial<Attempt> = {}, day: Partial<Daily> = {}): [Daily, Attempt] {
  const attempt = { ...WIN, ...changes };
  const daily = {
    ...{ date: "2027-03-24", next_at: "2999-01-01T00:00:00Z", closed: false, level: "hard" },
    ...{ par: 75, par_proved: true, ranked: 41, streak: { current: 5, best: 9 }, rating: null },
    ...{ times: { bucket_ms: 60_000, counts: [0, 1, 20, 20] }, attempt, ...day },
  } as Daily;
  return [daily, attempt];
}

const textOf = ([daily]: [Daily, Attempt]) =>
  render(h(Result, { daily }))
    .replace(/<[^>]*>/g, " ")
    .replace(/ +/g, " ");

test("a ranked win has its time, par, rank, streak and the next deal", () => {
  const text = textOf(dayWith());
  const parts = ["3:12", "12 over par", "3rd", "of 41 so far", "95%", "5 days in a row"];
  for (const part of [...parts, "Share", "Review", "comes at midnight"])
    expect(text).toContain(part);
});

test.each<[string, Partial<Attempt>, Partial<Daily>, RegExp]>([
  ["a relaxed win has no time", { relaxed: true, standing: "unranked", ...UNPLACED }, {}, /3:12/],
  ["a held win has no rank, even one read before", { standing: "held" }, {}, /3rd|95%/],
  ["a late win has no streak", { standing: "late", ...UNPLACED }, {}, /in a row/],
  ["a removed win is not shared", { standing: "removed", ...UNPLACED }, {}, /Share|3:12/],
  ["the only player has no rank", { rank: 1, percentile: null }, { ranked: 1 }, /1st|so far/],
])("%s", (_, attempt, day, absent) => {
  expect(textOf(dayWith())).toMatch(absent);
  expect(textOf(dayWith(attempt, day))).not.toMatch(absent);
});

test("a first win with a note is not also told to start a streak", () => {
  const first = { streak: { current: 1, best: 1 } } as Partial<Daily>;
  expect(textOf(dayWith({}, first))).toContain("start a streak");
  expect(textOf(dayWith({ standing: "held" }, first))).not.toContain("start a streak");
});

test("only a player whom others would watch is asked to allow it", () => {
  expect(textOf(dayWith())).toContain("Let others watch");
  expect(textOf(dayWith({ rank: 11 }))).not.toContain("Let others watch");
});

test("what is shared gives par away only once the day has closed", () => {
  expect(shareText(...dayWith()).split("\n")).toEqual([
    "❄️ Snowberry daily, 24 Mar (hard)",
    "🃏 Won in 3:12 and 87 moves",
    "🏅 3rd of 41 so far",
    "🔥 5 days in a row",
    "http://localhost/daily/2027-03-24",
  ]);
  expect(shareText(...dayWith({}, { closed: true }))).toContain("12 over par");
});

test.each<[Partial<Attempt>, string, string]>([
  [{}, "Won in 3:12, 3rd of 41", "Won in 3:12 and 87 moves"],
  [{ standing: "assisted" }, "Won in 3:12", "Won in 3:12 and 87 moves, with help"],
  [{ relaxed: true, standing: "unranked" }, "You won", "Won in 87 moves, without the clock"],
  [{ status: "abandoned", final: true }, "You resigned", "This one beat me. Can you win it?"],
])("%o is told on Home and in a chat", (attempt, line, shared) => {
  expect(headline(...dayWith(attempt))).toBe(line);
  expect(shareText(...dayWith(attempt))).toContain(`🃏 ${shared}\n`);
});

test("a mate's gap is that of the two times on show", () => {
  const mate = (elapsed_ms: number) => ({ state: "ranked", elapsed_ms }) as Shapes["Mate"];
  expect([178_000, 192_000, 193_000].map((ms) => mateWords(mate(ms), WIN, false))).toEqual([
    ["2:58", "0:14 faster"],
    ["3:12", "level with you"],
    ["3:13", "0:01 slower"],
  ]);
});

test("Home names a mate once, and the fastest first", () => {
  const mate = (name: string, elapsed_ms: number | null) => ({ name, elapsed_ms, has_won: false });
  const leagues = [
    { id: "a", latest: [mate("playing", null), mate("slow", 9000)] },
    { id: "b", latest: [mate("slow", 9000), mate("quick", 5000)] },
  ] as Shapes["LeagueToday"][];
  expect(matesIn(leagues).map(({ name }) => name)).toEqual(["quick", "slow", "playing"]);
});
