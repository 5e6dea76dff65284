import "./page";
import { expect, test } from "vitest";
import "../src/app/ways";
import { dealAddress, isSecret } from "../src/features/results/deal";
import { outcomeWords } from "../src/features/results/outcome";
import type { Game } from "../src/net/types";
import { gameTitle } from "../src/ways/registry";

const game = ({ cells = 4, ends_at = null as string | null, ...fields }) =>
  ({
    kind: "casual",
    deal: "617",
    daily: null,
    status: "abandoned",
    final: true,
    start: { cells: Array(cells).fill(null) },
    terms: { ends_at, undo: true },
    ...fields,
  }) as Game;

test.each([
  [{}, "Deal 617", "/deal/617", false],
  [{ cells: 2 }, "Deal 617 (2 cells)", "/deal/617?cells=2", false],
  [{ kind: "practice" }, "Practice 617", "/deal/617", false],
  [{ kind: "practice", deal: null }, "Practice position", null, false],
  [{ kind: "daily", deal: null, daily: "2026-03-04" }, "Daily, 4 Mar", "/daily/2026-03-04", true],
  [{ deal: null }, "Secret deal", null, true],
  [{ kind: "race", deal: null, cells: 1 }, "Race deal (secret) (1 cell)", null, true],
  [{ kind: "climb" }, "Climb deal 617", "/deal/617", false],
  [{ kind: "puzzle", deal: null }, "Puzzle", null, true],
  [{ kind: "of a later release" }, "Deal 617", "/deal/617", false],
])("%o has its own title, and no link to another game", (fields, title, address, secret) => {
  const found = game(fields);
  expect([gameTitle(found), dealAddress(found), isSecret(found)]).toEqual([title, address, secret]);
});

test.each([
  [false, "resigned"],
  [true, "not won in time"],
])("after its time limit, a game with timed_out %s was %s", (timed_out, outcome) => {
  expect(String(outcomeWords(game({ ends_at: "2001-01-01T00:00:00Z", timed_out })))).toBe(outcome);
});

test("a win that was removed is not called won", () => {
  expect(String(outcomeWords(game({ status: "won", standing: "removed" })))).toBe(
    "win removed by a moderator",
  );
});
