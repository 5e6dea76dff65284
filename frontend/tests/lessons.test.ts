import { describe, expect, test } from "vitest";
import { digOut, isReached } from "../src/features/lessons/aims";
import { LESSONS } from "../src/features/lessons/course";
import { ExerciseTry } from "../src/features/lessons/ExerciseTry";
import { layOut } from "../src/features/lessons/exercise";
import { shortestLine } from "../src/features/lessons/search";
import { carry, legalMoves, settle } from "../src/rules/moves";
import { cardsIn, FOUNDATIONS } from "../src/rules/piles";
import { cardsLeft, whereNextIs } from "../src/words/moves";

const EXERCISES = LESSONS.flatMap(({ name, exercises }) =>
  exercises.map((exercise, index) => [`${name} ${index + 1}`, exercise]),
);
const named = Object.fromEntries(EXERCISES);

/** Every sequence of moves, with none of the search's short cuts. */
const canReach = (position, goal, moves) =>
  isReached(goal, position) ||
  (moves > 0 &&
    legalMoves(position).some((move) => canReach(settle(carry(position, move)), goal, moves - 1)));

function after(exercise, line) {
  const exerciseTry = new ExerciseTry(exercise);
  for (const move of line.split(" ")) exerciseTry.move(move);
  return exerciseTry;
}

describe.each(EXERCISES)("%s", { timeout: 60_000 }, (_, exercise) => {
  const { start, goal, moves } = exercise;

  test("has no card twice, and none that would go home before the first move", () => {
    const home = FOUNDATIONS.flatMap((pile) => cardsIn(start, pile));
    const cards = [...start.columns.flat(), ...start.cells.filter(Boolean), ...home];
    expect(new Set(cards).size).toBe(cards.length);
    expect([start.columns.length, start.cells.length]).toEqual([8, 4]);
    expect(settle(start)).toBe(start);
  });

  test("can be done by following its hints, and in no fewer moves than it allows", () => {
    const exerciseTry = new ExerciseTry(exercise);
    for (let made = 0; made < moves; made++) {
      expect(exerciseTry.isOpen).toBe(true);
      exerciseTry.askForHint();
      exerciseTry.move(exerciseTry.hint.value);
    }
    expect(exerciseTry.isDone).toBe(true);
    expect(canReach(start, goal, moves - 1)).toBe(false);
  });

  test("can be failed, by just those first moves after which it cannot be done", () => {
    const verdicts = legalMoves(start).map((move) => {
      const { fault, step } = after(exercise, move);
      expect(!fault.value, move).toBe(canReach(step.value.position, goal, moves - 1));
      return fault.value?.text;
    });
    expect(verdicts.some(Boolean)).toBe(true);
    expect(verdicts.join()).not.toMatch(/undefined|under 0|of \W/);
  });
});

test("any way to the goal counts", () => {
  for (const line of ["25 24", "2c 24"]) expect(after(named["building 2"], line).isDone).toBe(true);
});

test.each([
  ["cells 2", "ac", "A move from cell to cell frees nothing."],
  ["aces 2", "13", "That buries the ace of spades deeper."],
  ["aces 1", "3d", "No cell was needed: the 4 of hearts fits on the 5 of spades."],
  ["aces 1", "2d", "That fills the last cell, where the queen of clubs could have waited."],
  ["patience 1", "4h", "Too soon: the 4 of spades could have gone on the 5 of hearts first."],
  ["runs 3", "5c", "The 8 of diamonds could have gone on the 9 of spades, which is now in a cell."],
  ["runs 3", "1c", "Only 2 cards can move at once now, and the run from the 8 of diamonds has 3."],
  ["planning 1", "13", "That covers the 7 of hearts, which could have moved out of the way first."],
  ["long-runs 2", "a4", "That fills an empty column, where the king of diamonds could have gone."],
  ["long-runs 3", "12", "That covers the 10 of clubs, where the 9 of diamonds could have gone."],
  ["runs 2", "1d", "The 8 of clubs could have come along with the 10 of spades, as a run."],
  ["planning 3", "3a", "The 2 of hearts could have gone home by itself."],
  [
    "long-runs 1",
    "15",
    "Only 3 cards can move at once now, and the run from the jack of clubs has 4.",
  ],
  ["cells 2", "1c", "Only 1 cell is free."],
  ["planning 3", "1a", "That gets you no closer. The ace of spades lies under 1 card."],
  ["home 3", "17", "The queen of spades could have gone home by itself."],
])("in %s, %s is answered with its reason", (name, line, reason) => {
  expect(after(named[name], line).fault.value.text).toBe(`${reason} Too few moves are left.`);
});

test("a wrong move stops the exercise until it is taken back", () => {
  const exerciseTry = after(named["cells 1"], "1a 3b");
  expect([exerciseTry.step.value.depth, exerciseTry.isDone]).toEqual([1, false]);
  expect(exerciseTry.fault.value.text).toMatch(/You are out of moves.$/);
  exerciseTry.undo();
  exerciseTry.move("3b");
  expect([exerciseTry.fault.value, exerciseTry.isDone]).toEqual([null, true]);
});

test("cards that go home by themselves cost no move", () => {
  const start = layOut("AS 2H AH KD | QC | QS | JC | JS | TC | TS | 9C");
  expect(shortestLine(start, [digOut("AS")], 1)).toEqual(["1a"]);
});

test("the table tells the truth about a part of the pack", () => {
  const { start } = named["cells 2"];
  expect(cardsLeft(start)).toBe("11 cards left");
  expect(whereNextIs(start, "hS")).toBe("The ace of spades is not on this table.");
});
