/** Mouse and touch. Hits are found in the layout, so a card in flight is already where it lands. */

import type { Grab } from "../rules/choices";
import type { CardAnimator } from "./animator";
import type { Hand } from "./hand";
import { depthAt, type Layout, nearest, type PileBox, type Point } from "./layout";

/** A finger that wanders no further than this has tapped. */
const TAP_SLOP_PX = 10;
const DOUBLE_TAP_MS = 380;

interface Press {
  id: number;
  start: Point;
  /** The table's place on the screen. Asking for it in a drag would lay the page out each time. */
  corner: Point;
  box: PileBox;
  count: number;
  state: "resting" | "dragging" | "refused";
}

export class Pointer {
  private press: Press | null = null;
  private lastTap = { card: "", at: 0 };

  constructor(
    private readonly hand: Hand,
    private readonly animator: CardAnimator,
    private readonly layout: () => Layout | null,
    private readonly singleTap: () => boolean,
  ) {}

  down(event: PointerEvent): void {
    const layout = this.layout();
    if (!layout || this.press || event.button !== 0) return;
    const table = event.currentTarget as HTMLElement;
    const corner = table.getBoundingClientRect();
    const start = pointOf(event, corner);
    const box = nearest(layout.piles, start, layout.card.width / 4);
    if (!box) {
      this.hand.putBack();
      return;
    }
    const count = depthAt(layout, box, start);
    this.press = { id: event.pointerId, start, corner, box, count, state: "resting" };
    table.setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent): void {
    const press = this.press;
    if (press?.id !== event.pointerId) return;
    const { x, y } = travel(press, event);
    if (press.state === "resting" && press.count && Math.hypot(x, y) > TAP_SLOP_PX)
      this.lift(press);
    if (press.state !== "dragging") return;
    for (const element of this.carried(press)) element.style.translate = `${x}px ${y}px`;
  }

  up(event: PointerEvent): void {
    const press = this.press;
    if (press?.id !== event.pointerId) return;
    this.cancel();
    if (press.state === "dragging") this.drop(press, event);
    else if (press.state === "resting") this.tap(press, event.timeStamp);
  }

  /** Lets go of a drag, whose cards then glide to wherever they belong. */
  cancel(): void {
    const press = this.press;
    this.press = null;
    if (press?.state !== "dragging") return;
    for (const card of press.box.cards.slice(-press.count)) this.animator.noteOrigin(card);
    for (const element of this.carried(press)) {
      element.style.translate = "";
      element.removeAttribute("data-dragged");
    }
    this.hand.held.value = null;
  }

  private carried({ box, count }: Press): HTMLElement[] {
    return box.cards.slice(-count).flatMap((card) => this.animator.element(card) ?? []);
  }

  private lift(press: Press): void {
    const grab = { ...grabOf(press), exact: true };
    // With cards in hand, a slip on a place that cannot be lifted from is still a tap on it.
    if (this.hand.held.value && press.count > this.hand.rules.reach(grab.pile)) return;
    press.state = this.hand.canLift(grab) ? "dragging" : "refused";
    if (press.state === "refused") return;
    this.hand.hold(grab);
    for (const element of this.carried(press)) {
      for (const animation of element.getAnimations()) animation.cancel();
      element.setAttribute("data-dragged", "");
    }
  }

  private drop(press: Press, event: PointerEvent): void {
    const layout = this.layout();
    if (!layout) return;
    const { box, count } = press;
    const grab = { ...grabOf(press), exact: true };
    const moved = travel(press, event);
    const { width, height } = layout.card;
    const top = box.y + (box.cards.length - count) * box.step;
    const centre = { x: box.x + moved.x + width / 2, y: top + moved.y + height / 2 };
    const finger = pointOf(event, press.corner);
    const open = this.hand.rules.targets(grab);
    const legal = layout.piles.filter(({ pile }) => open.includes(pile));
    const under = nearest(layout.piles, finger, width / 4);
    if (under?.pile === box.pile && nearest(layout.piles, centre, width)?.pile === box.pile) return;
    const target = nearest(legal, finger, 0) ?? nearest(legal, centre, width / 2) ?? under;
    if (target && target.pile !== box.pile) this.hand.putDown(grab, target.pile);
  }

  private tap(press: Press, at: number): void {
    const grab = grabOf(press);
    const card = press.box.cards.at(-press.count) ?? "";
    const isQuick = at - this.lastTap.at < DOUBLE_TAP_MS;
    const isDouble = isQuick && press.count > 0 && card === this.lastTap.card;
    const asks = this.hand.asks(grab.pile);
    if (!press.count && !this.hand.held.value && !asks) {
      this.hand.clear();
    } else if (!asks && (isDouble || (this.singleTap() && !this.hand.held.value))) {
      this.lastTap = { card: "", at };
      this.hand.putInBestPlace(grab);
    } else {
      // A tap that made a move is not the first half of a double one.
      this.lastTap = { card: this.hand.touch(grab) ? "" : card, at };
    }
  }
}

const grabOf = ({ box, count }: Press): Grab => ({ pile: box.pile, count });

function pointOf(event: PointerEvent, corner: Point): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}

function travel({ start, corner }: Press, event: PointerEvent): Point {
  const now = pointOf(event, corner);
  return { x: now.x - start.x, y: now.y - start.y };
}
