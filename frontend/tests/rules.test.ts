import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bestChoice, choose, targets } from "../src/rules/choices";
import { advance, firstStep, follow, lineTo } from "../src/rules/log";
import { carry, legalMoves, settle } from "../src/rules/moves";
import { narrate } from "../src/words/moves";
import { table } from "./positions";

const cases = (name) =>
  readFileSync(`../tests/cases/${name}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("legal moves match the cases", { timeout: 300_000 }, () => {
  for (const { position, legal, two_move_sequences } of cases("legal-moves")) {
    const moves = legalMoves(position);
    expect(moves.toSorted()).toEqual(legal.split(" ").filter(Boolean).sort());
    expect(moves.flatMap((move) => legalMoves(settle(carry(position, move))))).toHaveLength(
      two_move_sequences,
    );
  }
});

test("fresh deals settle as in the cases", () => {
  for (const { columns, home_once_settled } of cases("deals")) {
    expect(settle(table(columns)).home).toEqual(home_once_settled);
  }
});

describe("a double tap's best place", () => {
  const best = (position, count = 1, pile = "1") => bestChoice(position, { pile, count });

  test("is home before a card", () => {
    expect(best({ ...table(["KS 3H", "4S"]), home: { C: 0, D: 0, H: 2, S: 0 } }).move).toBe("1h");
  });
  test("is a card before a cell", () => expect(best(table(["KS 3H", "9C", "4S"])).move).toBe("13"));
  test("is a cell before an empty column", () => expect(best(table(["KS 3H"])).move).toBe("1a"));
  test("is an empty column when the cells are full", () => {
    expect(best(table(["KS 3H"], ["9C", "9D", "9H", "9S"])).move).toBe("12");
  });
  test("is an empty column for a king or a run", () => {
    expect(best(table(["5S KH"])).move).toBe("12");
    expect(best(table(["KS 4S 3H"]), 2).move).toBe("12v2");
  });
  test("is never a move that changes nothing", () => {
    expect(best(table(["KH"])).move).toBe("1a");
    expect(best(table(Array(8).fill("KS"), ["9C"]), 1, "a").refusal?.code).toBe("nowhere_to_go");
  });
  test("says when it is room that is lacking", () => {
    const columns = ["KS 4S 3H", "5D", ...Array(6).fill("KC")];
    expect(best(table(columns, ["9C", "9D", "9H", "9S"]), 2).refusal).toMatchObject({
      code: "run_too_long",
      limit: 1,
    });
  });
});

describe("with fewer cells", () => {
  const grab = { pile: "1", count: 1 };

  test("no card goes to a cell that is not there", () => {
    const position = table(Array(8).fill("KS 9H"), [], 2);
    expect(() => settle(carry(position, "1d"))).toThrow("no_such_cell");
    expect(targets(position, grab)).toEqual(["a", "b"]);
  });
  test("a double tap does not find one", () => {
    expect(bestChoice(table(["KS 9H"], ["9C"], 1), grab).move).toBe("12");
  });
  test("a table without any says so", () => {
    expect(choose(table(["KS 9H"], [], 0), grab, "a").refusal?.code).toBe("no_cells");
  });
});

test("a tap lets the cards decide how many move, and a drag moves what was dragged", () => {
  const position = table(["4S 3H", "5D"]);
  expect(choose(position, { pile: "1", count: 1 }, "2").move).toBe("12");
  expect(targets(position, { pile: "1", count: 1, exact: true })).not.toContain("2");
});

test("following a line shares the steps that it has in common", () => {
  const known = ["1a", "2b"].reduce(advance, firstStep(table(["KS 9H", "KC 8H"])));
  expect(follow(known, ["1a", "2b"])).toBe(known);
  expect(follow(known, ["1a"])).toBe(known.before);
  expect(lineTo(follow(known, ["1a", "2c", "1b"]))).toEqual(["1a", "2c", "1b"]);
});

test("a move is told with its settling and the column it emptied", () => {
  expect(narrate(advance(firstStep(table(["AS 9H", "KC"])), "1a"))).toBe(
    "Moved the 9 of hearts to a free cell. Went home: ace of spades. Column 1 is empty.",
  );
});
