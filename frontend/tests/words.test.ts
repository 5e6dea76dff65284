import { expect, test } from "vitest";
import { roomToMove, whereNextIs } from "../src/words/moves";
import { table } from "./positions";

test.each([
  [0, 0, "Move 1 card at a time"],
  [4, 0, "Move 5 cards at once"],
  [0, 1, "Move 2, or 1 to empty column"],
  [1, 2, "Move 8, or 4 to empty column"],
  [4, 2, "Move 13, or 10 to empty column"],
  [4, 3, "Move any run at once"],
])("%i free cells and %i empty columns: %s", (cells, empty, words) => {
  expect(roomToMove(table(Array(8 - empty).fill("KS"), [], cells))).toBe(words);
});

test.each([
  ["hC", {}, "The ace of clubs is in column 2, under 2 cards."],
  ["hD", { D: 8 }, "The 9 of diamonds is in column 2, under 1 card."],
  ["hH", { H: 4 }, "The 5 of hearts is in column 2, uncovered."],
  ["hS", { S: 12 }, "The king of spades is in free cell 2."],
  ["hS", { S: 13 }, "That whole suit is home."],
])("the next card for %s with %o home is found", (foundation, home, words) => {
  const position = { ...table(["QC", "AC 9D 5H"], [null, "KS"]), home };
  expect(whereNextIs(position, foundation)).toBe(words);
});
