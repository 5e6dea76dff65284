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

export interface Box extends Point, Size {}

export interface PileBox extends Box {
  pile: Pile;
  cards: Card[];
  /** How far each card lies below the one that it covers. */
  step: number;
  /** How many cards it holds before it must close up. */
  capacity: number;
}

export interface Layout {
  card: Size;
  /** Whether cards give a larger share of themselves to their index. */
  isCompact: boolean;
  /** How much of a column's next place shows below its last card. */
  landing: number;
  piles: PileBox[];
  /** What the cells and the foundations lie on. Each has a caption below its cards. */
  trays: Record<"cells" | "foundations", Box>;
  /** From a tray's top to its caption. */
  captionTop: number;
}

interface Options {
  /** The most cards that a column will hold, where that is known. */
  longest?: number;
  /** The layout that this one follows. */
  before?: Layout | null;
}

/** Seven dealt cards, and a run from the queen on the last. */
const LONGEST_COLUMN = 19;
/** A column closes up only on outgrowing one of these, so most moves shift no other card. */
const CAPACITIES = [10, 13, 16];
/** It opens again only this far below one, so that a card that comes and goes does not shake it. */
const SLACK = 2;
const TRAY_PLACES = 4;

// These are in card widths.
const CARD_HEIGHT = 1.4;
const WIDEST_STEP = 0.9;
const LANDING = 0.42;
/** The least of a covered card in which its rank and suit can be read. */
const LEAST_STEP = { full: 0.26, compact: 0.36 };

// These are in pixels.
const WIDEST_CARD = 132;
const NARROWEST_CARD = 30;
/** Below this a compact index reads better, if there is the height for it. */
const COMPACT_WIDTH = 78;
const NARROWEST_FULL_CARD = 62;

/**
 * Returns the largest cards with which the longest column still shows every index. They are wider
 * than `roomFor` where they would otherwise be too narrow to read.
 */
function fitCards(byWidth: number, byHeight: (step: number) => number) {
  const fit = (step: number) => Math.floor(Math.min(byWidth, byHeight(step), WIDEST_CARD));
  const [full, compact] = [fit(LEAST_STEP.full), fit(LEAST_STEP.compact)];
  const isCompact = full < (compact < full ? NARROWEST_FULL_CARD : COMPACT_WIDTH);
  const least = Math.floor(Math.min(byWidth, NARROWEST_CARD));
  const width = isCompact ? Math.max(compact, least) : full;
  const card = { width, height: Math.round(width * CARD_HEIGHT) };
  return { card, isCompact, roomFor: isCompact ? compact : full };
}

/** The cells and the foundations in one row, over the columns. */
function withTraysAbove({ width, height }: Size, longest: number) {
  const isNarrow = width < 600;
  const [caption, margin] = isNarrow ? [19, 7] : [24, 12];
  const byHeight = (step: number) =>
    (height - caption - margin) / (2 * CARD_HEIGHT + 0.05 + (longest - 1) * step);
  const { card, ...fit } = fitCards(isNarrow ? (width - 28) / 8 : width / 9.1, byHeight);
  const pitch = Math.min(width / 8, card.width * 1.3);
  // The top row is closer set than the columns, which leaves a gap between its halves.
  const gap = Math.max(2, Math.floor(card.width * 0.05));
  const left = (width - 7 * pitch - card.width) / 2;
  const tray = { y: 0, width: 4 * card.width + 5 * gap, height: gap + card.height + caption };
  const x = Math.max(0, Math.round(left - gap));
  return {
    card,
    ...fit,
    gap,
    perRow: 4,
    trays: { cells: { ...tray, x }, foundations: { ...tray, x: width - x - tray.width } },
    columns: { left, pitch, top: tray.height + margin },
  };
}

/** On a phone held sideways they lie two by two beside the columns, which get all the height. */
function withTraysBeside({ width, height }: Size, longest: number) {
  const byHeight = (step: number) => height / (CARD_HEIGHT + (longest - 1) * step);
  const { card, ...fit } = fitCards(width / 13.4, byHeight);
  const gap = 3;
  const tray = { y: 0, width: 2 * card.width + 3 * gap, height: 2 * (card.height + gap) + 44 };
  const pitch = Math.min((width - 2 * tray.width) / 8.2, card.width * 1.3);
  const left = (width - 7 * pitch - card.width) / 2;
  const x = Math.max(0, Math.round(left - tray.width - card.width / 2));
  return {
    card,
    ...fit,
    gap,
    perRow: 2,
    trays: { cells: { ...tray, x }, foundations: { ...tray, x: width - x - tray.width } },
    columns: { left, pitch, top: 0 },
  };
}

function capacityFor(length: number, longest: number, before = 0): number {
  const holding = (cards: number) =>
    CAPACITIES.find((each) => cards <= each && each < longest) ?? Math.max(longest, length);
  return Math.max(holding(length), Math.min(before, holding(length + SLACK)));
}

export function layOut(position: Position, size: Size, options: Options = {}): Layout {
  const { longest = LONGEST_COLUMN, before } = options;
  const [above, beside] = [withTraysAbove(size, longest), withTraysBeside(size, longest)];
  const isSideways = size.height < 480 && beside.roomFor >= above.roomFor;
  const { card, isCompact, gap, perRow, trays, columns } = isSideways ? beside : above;
  const landing = Math.round(card.width * LANDING);

  const rows = (count: number) => Math.ceil(count / perRow);
  const onTray = (piles: Pile[], tray: Box) =>
    piles.map((pile, index) => {
      // Fewer than four cells lie in the middle.
      const across = (index % perRow) + Math.max(perRow - piles.length, 0) / 2;
      const down = Math.floor(index / perRow) + (rows(TRAY_PLACES) - rows(piles.length)) / 2;
      const x = Math.round(tray.x + gap + across * (card.width + gap));
      const y = Math.round(tray.y + gap + down * (card.height + gap));
      return { pile, cards: cardsIn(position, pile), x, y, ...card, step: 0, capacity: 1 };
    });
  const column = (pile: Pile, index: number) => {
    const cards = cardsIn(position, pile);
    const last = before?.piles.find((box) => box.pile === pile);
    const capacity = capacityFor(cards.length, longest, last?.capacity);
    const height = size.height - columns.top;
    const room = height - card.height - (capacity < longest ? landing : 0);
    const step = Math.min(card.width * WIDEST_STEP, room / (capacity - 1));
    const x = Math.round(columns.left + index * columns.pitch);
    return { pile, cards, x, y: columns.top, width: card.width, height, step, capacity };
  };
  const piles = [
    ...onTray(cellsOf(position), trays.cells),
    ...onTray(FOUNDATIONS, trays.foundations),
    ...COLUMNS.map(column),
  ];
  const captionTop = rows(TRAY_PLACES) * (card.height + gap);
  return { card, isCompact, landing, piles, trays, captionTop };
}

function distance(point: Point, box: Box): number {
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
