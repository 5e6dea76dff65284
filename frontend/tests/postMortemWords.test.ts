import { expect, test } from "vitest";
import { trapSentence, whatIsCounted } from "../src/features/daily/postMortemWords";

test.each([
  [1, 1, "It caught 1 player, who went back and won."],
  [3, 3, "It caught 3 players, and all of them went back and won."],
  [3, 1, "It caught 3 players, and 1 of them went back and won."],
  [3, 0, "It caught 3 players."],
  [3, null, "It caught 3 players."],
])("a trap that caught %i, of whom %s won", (caught, won, ending) => {
  expect(trapSentence({ text: "the ace of clubs home", line: [], caught, won })).toBe(
    `The day’s trap was moving the ace of clubs home, which left no way to win. ${ending}`,
  );
});

test("the note says which wins and which games were counted", () => {
  const whole = { started: 3, won: 1, sampled: 3, openings: [], trap: null };
  expect(whatIsCounted(whole)).toBe("Wins with help, or without the clock, count here.");
  expect(whatIsCounted({ ...whole, sampled: 2 })).toContain("from 2 of the 3 games");
});
