import { expect, test } from "vitest";
import { cellsOf } from "../src/rules/piles";
import { Hand } from "../src/table/hand";
import { Keyboard } from "../src/table/keyboard";
import { table } from "./positions";

const keyboardWith = (cellCount) =>
  new Keyboard(new Hand({ reach: () => 1 }), () => cellsOf(table([], [], cellCount)));

test.each([
  [4, "4", "up", "d"],
  [2, "4", "up", "b"],
  [2, "6", "up", "hD"],
  [0, "1", "up", "hC"],
  [2, "b", "right", "hC"],
  [0, "hC", "left", "hS"],
  [1, "hC", "down", "5"],
])("with %i cells, the cursor goes from %s %s to %s", (count, from, arrow, to) => {
  const keyboard = keyboardWith(count);
  keyboard.goTo(from);
  keyboard.press(`arrow${arrow}`);
  expect(keyboard.cursor.value.pile).toBe(to);
});

test("the cursor never rests in a cell that is not there", () => {
  const keyboard = keyboardWith(2);
  keyboard.goTo("d");
  expect(keyboard.cursor.value.pile).toBe("4");
});
