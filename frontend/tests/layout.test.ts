import { describe, expect, test } from "vitest";
import { isCell, isColumn, isFoundation } from "../src/rules/piles";
import { layOut } from "../src/table/layout";
import { table } from "./positions";

/** The table's own size, on screens from 360x640 to 1440x900, and on a low laptop. */
const SIZES = [
  [356, 424],
  [386, 552],
  [589, 324],
  [589, 302],
  [776, 903],
  [1012, 718],
  [1056, 790],
  [1056, 550],
].map(([width, height]) => ({ width, height }));
const TABLET = SIZES[4];

const withColumnOf = (length, cells = 4) => table([Array(length).fill("5H").join(" ")], [], cells);
const first = (layout) => layout.piles.find(({ pile }) => pile === "1");
const right = (box) => box.x + box.width;
const bottom = (box) => box.y + box.height;
const overlap = (one, other) =>
  one.x < right(other) && other.x < right(one) && one.y < bottom(other) && other.y < bottom(one);

function foot(layout) {
  const { y, cards, step } = first(layout);
  return y + (cards.length - 1) * step + layout.card.height;
}

/** The first column's step at each of its lengths in turn. */
function stepsAt(lengths) {
  let before = null;
  return lengths.map((length) => {
    before = layOut(withColumnOf(length), TABLET, { before });
    return first(before).step;
  });
}

describe.each(SIZES)("on a table of $width by $height", (size) => {
  test.each([0, 1, 2, 3, 4])("with %i cells, piles keep to the table and off each other", (n) => {
    const { piles, trays } = layOut(withColumnOf(7, n), size);
    const columns = piles.filter(({ pile }) => isColumn(pile));
    expect(piles.filter(({ pile }) => isCell(pile))).toHaveLength(n);
    for (const boxes of [piles, [...columns, ...Object.values(trays)]]) {
      for (const box of boxes) {
        expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
        expect(right(box)).toBeLessThanOrEqual(size.width);
        expect(bottom(box)).toBeLessThanOrEqual(size.height);
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
      }
    }
  });

  test("the foundations are further from the cells than cells are from each other", () => {
    const { piles } = layOut(withColumnOf(7), size);
    const cells = piles.filter(({ pile }) => isCell(pile));
    const apart = piles.find(({ pile }) => isFoundation(pile)).x - right(cells[3]);
    expect(apart).toBeGreaterThan(3 * (cells[1].x - right(cells[0])));
  });

  test("a fresh deal reaches well down it", () => {
    expect(foot(layOut(withColumnOf(7), size))).toBeGreaterThan(0.65 * size.height);
  });

  test("a column of any length shows every rank, and the place for one more card", () => {
    for (let length = 1; length <= 19; length++) {
      const layout = layOut(withColumnOf(length), size);
      const rank = layout.card.width * (layout.isCompact ? 0.36 : 0.26);
      const landing = length < 18 ? layout.landing : 0;
      expect(first(layout).step).toBeGreaterThan(rank - 0.5);
      expect(foot(layout) + landing).toBeLessThan(size.height + 0.5);
    }
  });
});

test("a column closes up just three times on its way to nineteen cards", () => {
  const steps = stepsAt(Array.from({ length: 19 }, (_, index) => index + 1));
  expect(new Set(steps).size).toBe(4);
  expect(steps).toEqual(steps.toSorted((one, other) => other - one));
});

test("a card that comes and goes does not open a column again, but a real shortening does", () => {
  const [open, closed, ...later] = stepsAt([10, 11, 10, 11, 9, 8]);
  expect(closed).toBeLessThan(open);
  expect(later).toEqual([closed, closed, closed, open]);
});

test("cards are larger when no column will be long", () => {
  const width = (longest) => layOut(withColumnOf(7), SIZES[7], { longest }).card.width;
  expect(width(13)).toBeGreaterThan(width(19));
});

test("a typed column of more than nineteen stays on the table", () => {
  expect(foot(layOut(withColumnOf(30), TABLET))).toBeLessThan(TABLET.height + 0.5);
});
