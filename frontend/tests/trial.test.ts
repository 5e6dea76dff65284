import { expect, test } from "vitest";
import { layOut } from "../src/features/lessons/exercise";
import { Trial } from "../src/features/replay/Trial";
import { advance, firstStep } from "../src/rules/log";

const start = firstStep(layOut("TS 9H | TC | 5D 4D | KS | QS | 8C | 7C | 6C"));

test("a move that keeps the win is right even if it leads back, or could be taken back", () => {
  const trial = new Trial(advance(start, "12"));
  trial.move("21");
  expect(trial.answer({ "21": "winnable" })).toBe("winnable");
});

test("a move that changes nothing is no answer, and the next try starts afresh", () => {
  const trial = new Trial(advance(start, "3a"));
  const verdicts = { ab: "winnable", "3b": "lost" } as const;
  trial.move("ab");
  expect(trial.answer(verdicts)).toBe("idle");
  trial.undo();
  expect(trial.answer(verdicts)).toBeNull();
  trial.move("3b");
  expect(trial.answer(verdicts)).toBe("lost");
});
