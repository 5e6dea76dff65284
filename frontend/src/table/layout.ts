/** Where everything lies on a table of a given size, in pixels from its top left corner. */

import type { Card } from "../rules/cards";
import { COLUMNS, cardsIn, cellsOf, FOUNDATIONS, type Pile, type Position } from "../rules/piles";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface PileBox extends Point, Size {
  pile: Pile;
  cards: Card[];
  /** How far each card lies below the one that it covers. */
  step: number;
}

export interface Layout {
  card: Size;
  piles: PileBox[];
}

const CARD_ASPECT_RATIO = 1.4;
const WIDEST_CARD = 132;
/** Below this, a card gives a larger share of itself to its index. */
export const COMPACT_WIDTH = 78;

export function layOut(position: Position, { width, height }: Size): Layout {
  // On a phone held sideways the top row moves beside the columns, which then get all the height.
  const isSideways = height < 440 && width > Math.max(480, 1.45 * height);
  const across = isSideways ? 12.4 : 8;
  const spacing = width < 700 ? 1.06 : 1.14;
  // Small enough that the tallest possible column, of 19, still shows every index.
  const byHeight = Math.max(height / (isSideways ? 7.9 : 7.4), Math.min(height / 6, 36));
  const cardWidth = Math.floor(Math.min(width / across / spacing, byHeight, WIDEST_CARD));
  const card = { width: cardWidth, height: Math.round(cardWidth * CARD_ASPECT_RATIO) };
  const pitch = Math.min(width / across, cardWidth * 1.24);
  const left = (width - across * pitch + pitch - cardWidth) / 2;
  const gap = pitch - cardWidth;
  const top = isSideways ? 0 : card.height + Math.max(12, cardWidth * 0.2);
  const widestStep = cardWidth * (cardWidth < COMPACT_WIDTH ? 0.62 : 0.32);

  const box = (pile: Pile, place: number, y: number): PileBox => {
    const x = Math.round(left + place * pitch);
    return { pile, cards: cardsIn(position, pile), x, y: Math.round(y), step: 0, ...card };
  };
  const topRow = (piles: Pile[], first: number) =>
    piles.map((pile, index) =>
      isSideways
        ? box(pile, first + (index % 2), index < 2 ? 0 : card.height + gap)
        : box(pile, first + index, 0),
    );
  const columns = COLUMNS.map((pile, index) => {
    const column = box(pile, index + (isSideways ? 2.2 : 0), top);
    const fitting = (height - top - card.height) / Math.max(column.cards.length - 1, 1);
    return { ...column, height: height - top, step: Math.min(widestStep, fitting) };
  });
  const piles = [
    ...topRow(cellsOf(position), 0),
    ...topRow(FOUNDATIONS, isSideways ? 10.4 : 4),
    ...columns,
  ];
  return { card, piles };
}

function distance(point: Point, box: Point & Size): number {
  const across = Math.max(box.x - point.x, 0, point.x - box.x - box.width);
  return Math.hypot(across, Math.max(box.y - point.y, 0, point.y - box.y - box.height));
}

export function nearest(boxes: PileBox[], point: Point, within: number): PileBox | undefined {
  const near = boxes.filter((box) => distance(point, box) <= within);
  return near.sort((one, other) => distance(point, one) - distance(point, other))[0];
}

/** How many cards from the pile's end the one under `point` is: 0 if there is none. */
export function depthAt(layout: Layout, box: PileBox, point: Point): number {
  const last = box.cards.length - 1;
  const down = point.y - box.y;
  if (last < 0 || down > last * box.step + 1.3 * layout.card.height) return 0;
  return box.step ? last + 1 - Math.min(last, Math.max(0, Math.floor(down / box.step))) : 1;
}
