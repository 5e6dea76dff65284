/** Animation is the difference between two positions. The page is always at the newer one. */

import { type Card, rankOf } from "../rules/cards";
import { isFoundation } from "../rules/piles";
import type { Layout, Point } from "./layout";

const MOVE_MS = 230;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
/** Above every card at rest and every target, and below a card that is being dragged. */
const MOVING_Z_INDEX = 100;

interface Origin extends Point {
  z: string;
  delay: number;
}

const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class CardAnimator {
  private readonly origins = new Map<Card, Origin>();
  private places = new Map<Card, string>();
  private cardWidth = 0;

  constructor(private readonly root: () => HTMLElement | null) {}

  element(card: Card): HTMLElement | null {
    return this.root()?.querySelector(`[data-card="${card}"]`) ?? null;
  }

  /** Notes where a card is seen now, to glide from there once it is drawn elsewhere. */
  noteOrigin(card: Card, delay = 0): void {
    const element = this.element(card);
    if (!element || this.origins.has(card)) return;
    const { x, y } = element.getBoundingClientRect();
    this.origins.set(card, { x, y, z: element.style.zIndex, delay });
  }

  /** Call before drawing a layout. */
  prepare(layout: Layout, deals: boolean): void {
    const before = this.places;
    const isResized = layout.card.width !== this.cardWidth;
    this.cardWidth = layout.card.width;
    this.places = new Map();
    const goingHome: Card[] = [];
    for (const box of layout.piles) {
      box.cards.forEach((card, index) => {
        const place = `${box.pile} ${index * box.step}`;
        this.places.set(card, place);
        if (isResized || before.get(card) === place) return;
        if (isFoundation(box.pile)) goingHome.push(card);
        else this.noteOrigin(card);
      });
    }
    goingHome.sort((one, other) => rankOf(one) - rankOf(other));
    const interval = Math.min(90, 1100 / goingHome.length);
    for (const [index, card] of goingHome.entries()) this.noteOrigin(card, index * interval);
    if (!before.size && deals) this.noteDealOrigins(layout);
  }

  /** Call after drawing. */
  run(): void {
    const moving = [...this.origins].flatMap(([card, origin]) => {
      const element = this.element(card);
      return element ? [{ element, origin }] : [];
    });
    this.origins.clear();
    for (const { element } of moving) for (const old of element.getAnimations()) old.cancel();
    if (prefersReducedMotion()) return;
    // All reads come before all writes, so that the page is laid out once.
    const ends = moving.map(({ element }) => element.getBoundingClientRect());
    moving.forEach(({ element, origin: { x, y, z, delay } }, index) => {
      const end = ends[index] as DOMRect;
      const transform = [`translate(${x - end.x}px, ${y - end.y}px)`, "none"];
      element.animate(
        { transform },
        { duration: MOVE_MS, delay, easing: EASING, fill: "backwards" },
      );
      // A column that only closes up stays below the card that is landing on it.
      if (Math.abs(x - end.x) < 1) return;
      const raised = MOVING_Z_INDEX + Number(element.style.zIndex);
      if (delay) element.animate({ zIndex: [z, z] }, delay);
      element.animate({ zIndex: [raised, raised] }, { duration: MOVE_MS, delay });
    });
  }

  private noteDealOrigins(layout: Layout): void {
    const table = this.root()?.getBoundingClientRect();
    if (!table) return;
    const x = table.x + (table.width - layout.card.width) / 2;
    const y = table.bottom - layout.card.height;
    layout.piles.forEach((box, place) => {
      box.cards.forEach((card, row) => {
        const turn = isFoundation(box.pile) ? 52 + row : row * 8 + (place % 8);
        this.origins.set(card, { x, y, z: String(MOVING_Z_INDEX - turn), delay: turn * 9 });
      });
    });
  }
}
