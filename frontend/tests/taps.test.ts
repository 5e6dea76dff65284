import { expect, test, vi } from "vitest";
import { tableRulesFor } from "../src/features/play/tableRules";
import { advance, firstStep, lineTo } from "../src/rules/log";
import { cardsIn, cellsOf } from "../src/rules/piles";
import { Hand } from "../src/table/hand";
import { Keyboard } from "../src/table/keyboard";
import { Taps } from "../src/table/taps";
import { table } from "./positions";

vi.mock("../src/features/play/sound", () => ({ sound() {} }));

const COLUMNS = ["KS 5D 9H", "KC TC", "KD 7S 6H", "KH 8H", "QS", "QC", "QD", "JD"];

/** A player at a table with the real rules. */
function sit({ oneTap = false, cells = 4 } = {}) {
  const step = { value: firstStep(table(COLUMNS, [], cells)) };
  const refusals = [];
  const session = {
    step,
    move: (move) => Object.assign(step, { value: advance(step.value, move) }),
  };
  const hand = new Hand(
    tableRulesFor(session, { speak() {}, refuse: (why) => refusals.push(why) }),
  );
  const taps = new Taps(hand, () => oneTap);
  const keyboard = new Keyboard(hand, () => cellsOf(step.value.position));
  return {
    refusals,
    held: () => hand.held.value?.pile,
    line: () => lineTo(step.value).join(" "),
    type: (keys) => [...keys].map((key) => keyboard.press(key)),
    tap(pile, at, count = 1) {
      const card = cardsIn(step.value.position, pile).at(-count);
      taps.tap({ grab: { pile, count }, card, at, x: 0, y: 0 });
    },
  };
}

test.each([
  [550, "12"],
  [900, ""],
])("a second tap after %i ms makes the line '%s', and leaves nothing in hand", (after, line) => {
  const player = sit();
  player.tap("1", 0);
  player.tap("1", after);
  expect([player.line(), player.held()]).toEqual([line, undefined]);
});

test("where one tap is enough, a double tap makes one move", () => {
  const player = sit({ oneTap: true });
  player.tap("1", 0);
  player.tap("1", 550);
  expect(player.line()).toBe("12");
  player.tap("1", 700);
  player.tap("4", 800);
  expect(player.line()).toBe("12 1a 4b");
});

test("a tap on a card that the held one cannot go on picks that card up", () => {
  const player = sit();
  player.tap("4", 0);
  player.tap("1", 1000);
  expect([player.held(), player.refusals]).toEqual(["1", []]);
  player.tap("2", 2000);
  expect(player.line()).toBe("12");
});

test("a run that belongs on the tapped card, but lacks the room, is told so", () => {
  const player = sit({ cells: 0 });
  player.tap("3", 0, 2);
  player.tap("4", 1000);
  expect([player.held(), ...player.refusals]).toEqual([undefined, expect.stringMatching("room")]);
});

test("each cell that there is has a key", () => {
  const player = sit({ cells: 3 });
  player.type("1e4we2");
  expect(player.line()).toBe("1c 4b c2");
  expect(player.type("r")).toEqual([false]);
});

test("C on a card in a cell spends no move", () => {
  const player = sit();
  player.type("1cqc");
  expect([player.line(), ...player.refusals]).toEqual(["1a", "The 9 of hearts is already there."]);
});
