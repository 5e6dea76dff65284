import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layoutOf } from "../src/rules/deals";
import { advance, firstStep } from "../src/rules/log";
import { checkMove, isRefusal, legalMoves } from "../src/rules/moves";
import { explain } from "../src/words/refusals";

const engine = JSON.parse(readFileSync(process.env.ENGINE_GAMES, "utf8"));

function dealt(deal: string) {
  try {
    return layoutOf(deal);
  } catch (error) {
    return explain(error.refusal);
  }
}

test("the client deals what the engine dealt, and refuses what it refused", () => {
  for (const [deal, outcome] of Object.entries(engine.deals)) {
    expect(dealt(deal)).toEqual(outcome);
  }
});

test("the client's rules do what the engine did", { timeout: 300_000 }, () => {
  for (const game of engine.games) {
    let step = firstStep(game.start);
    for (const { legal, tried, outcome, action, position } of game.turns) {
      expect(legalMoves(step.position).sort()).toEqual(legal);
      const checked = checkMove(step.position, tried);
      expect(isRefusal(checked) ? explain(checked) : checked).toEqual(outcome);
      step = advance(step, action);
      expect(step.position).toEqual(position);
    }
  }
});
