import { expect, test } from "vitest";
import * as setUp from "../src/features/analysis/setUp";
import { layoutOf } from "../src/rules/deals";

const deal = layoutOf("ms-1");
const given = (cards: string[], from = setUp.EMPTY) => cards.reduce(setUp.put, from);

test("a deal takes one tap a card, down the columns or across the rows", () => {
  const rows = [0, 1, 2, 3, 4, 5, 6].flatMap((row) =>
    deal.columns.flatMap((each) => each[row] ?? []),
  );
  const across = given(rows, { ...setUp.EMPTY, isAcross: true });
  for (const state of [given(deal.columns.flat()), across]) {
    expect(setUp.finish(state)).toEqual({ position: deal, missing: [] });
  }
});

test("a wrong, missed, extra or repeated card is mended, and entry goes on where it was", () => {
  const state = given(["2C", "3C", "4C"]);
  const picked = setUp.pointAt(state, { pile: "1", index: 1 });
  const column = (mended: setUp.SetUp) => setUp.put(mended, "KS").piles["1"]?.join(" ");
  expect(column(setUp.put(picked, "9H"))).toBe("2C 9H 4C KS");
  expect(column(setUp.put(picked, "2C"))).toBe("3C 2C 4C KS");
  expect(column(setUp.put(setUp.makeGap(picked), "9H"))).toBe("2C 9H 3C 4C KS");
  expect(column(setUp.remove(picked))).toBe("2C 4C KS");
  expect(setUp.put(state, "3C")).toBe(state);
});

test("cards that are not placed are home only if all below them are", () => {
  const inCell = given(["JC"], setUp.pointAt(setUp.EMPTY, { pile: "d", index: 0 }));
  const state = given(["KC"], setUp.pointAt(inCell, { pile: "8", index: 0 }));
  const { position, missing } = setUp.finish(state);
  expect([position.home.C, position.cells[3], missing]).toEqual([10, "JC", ["QC"]]);
  expect(setUp.finish(setUp.withCells(state, 2)).position.cells).toEqual([null, null]);
});

test("the cursor stays in a column that was chosen, past its seventh card", () => {
  const cards = deal.columns.flat().slice(0, 10);
  for (const pile of ["1", "6"]) {
    const state = given(cards, setUp.pointAt(setUp.EMPTY, { pile, index: 0 }));
    expect([state.piles[pile], setUp.cursorOf(state)]).toEqual([cards, { pile, index: 10 }]);
  }
});
