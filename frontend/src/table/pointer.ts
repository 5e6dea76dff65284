/** Mouse and touch. Hits are found in the layout, so a card in flight is already where it lands. */

import { signal } from "@preact/signals";
import type { Card } from "../rules/cards";
import type { Grab } from "../rules/choices";
import type { Pile } from "../rules/piles";
import type { CardAnimator } from "./animator";
import type { Hand } from "./hand";
import { depthAt, type Layout, nearest, type PileBox, type Point } from "./layout";
import type { Taps } from "./taps";

/** A finger that wanders no further than this has tapped. */
const TAP_SLOP_PX = 10;
const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

interface Press {
  id: number;
  start: Point;
  now: Point;
  /** The table's place on the screen. Asking for it in a drag would lay the page out each time. */
  corner: Point;
  box: PileBox;
  count: number;
  state: "resting" | "dragging" | "refused";
  /** Where the dragged cards can go. */
  open: Pile[];
}

export class Pointer {
  /** The pile that the dragged cards would be put on, if they were let go now. */
  readonly aim = signal<Pile | undefined>(undefined);
  private press: Press | null = null;

  constructor(
    private readonly hand: Hand,
    private readonly taps: Taps,
    private readonly animator: CardAnimator,
    private readonly layout: () => Layout | null,
  ) {}

  down(event: PointerEvent): void {
    const layout = this.layout();
    if (!layout || this.press) return;
    const table = event.currentTarget as HTMLElement;
    const corner = table.getBoundingClientRect();
    const start = pointOf(event, corner);
    const box = nearest(layout.piles, start, layout.card.width / 4);
    if (!box) {
      this.hand.putBack();
      return;
    }
    const count = depthAt(layout, box, start);
    // Ctrl makes a right-click on a Mac.
    const button = event.ctrlKey ? RIGHT_BUTTON : event.button;
    if (button === RIGHT_BUTTON && count) this.hand.sendHome({ pile: box.pile, count });
    if (button !== MAIN_BUTTON) return;
    const id = event.pointerId;
    this.press = { id, start, now: start, corner, box, count, state: "resting", open: [] };
    table.setPointerCapture(id);
  }

  move(event: PointerEvent): void {
    const press = this.press;
    if (press?.id !== event.pointerId) return;
    press.now = pointOf(event, press.corner);
    const by = travel(press);
    const hasLeft = Math.hypot(by.x, by.y) > TAP_SLOP_PX;
    if (press.state === "resting" && press.count && hasLeft) this.lift(press);
    if (press.state !== "dragging") return;
    this.animator.drag(carried(press), by);
    this.aim.value = this.aimOf(press);
  }

  up(event: PointerEvent): void {
    const press = this.press;
    if (press?.id !== event.pointerId) return;
    press.now = pointOf(event, press.corner);
    this.cancel();
    if (press.state === "dragging") {
      const target = this.aimOf(press);
      if (target) this.hand.putDown(dragged(press), target);
    } else if (press.state === "resting") {
      const grab = { pile: press.box.pile, count: press.count };
      this.taps.tap({ ...press.start, grab, card: carried(press)[0], at: event.timeStamp });
    }
  }

  /** Lets go of a drag, whose cards then glide to wherever they belong. */
  cancel(): void {
    const press = this.press;
    this.press = null;
    if (press?.state !== "dragging") return;
    this.animator.release(carried(press), travel(press));
    this.aim.value = undefined;
    this.hand.clear();
  }

  private lift(press: Press): void {
    const { hand } = this;
    const grab = dragged(press);
    // With cards in hand, a slip on a place that cannot be lifted from is still a tap on it.
    if (hand.held.value && grab.count > hand.rules.reach(grab.pile)) return;
    press.state = hand.pickUp(grab) ? "dragging" : "refused";
    if (press.state === "dragging") press.open = hand.rules.targets(grab);
  }

  /** An open place under the finger or near the card, or else whatever is under the finger. */
  private aimOf(press: Press): Pile | undefined {
    const layout = this.layout();
    if (!layout) return undefined;
    const { box, count, now } = press;
    const by = travel(press);
    const { width, height } = layout.card;
    const top = box.y + (box.cards.length - count) * box.step;
    const centre = { x: box.x + by.x + width / 2, y: top + by.y + height / 2 };
    const open = layout.piles.filter(({ pile }) => press.open.includes(pile));
    const under = nearest(layout.piles, now, width / 4)?.pile;
    const isAtStart = under === box.pile && nearest(layout.piles, centre, width)?.pile === box.pile;
    const target = (nearest(open, now, 0) ?? nearest(open, centre, width / 2))?.pile ?? under;
    return isAtStart || target === box.pile ? undefined : target;
  }
}

const dragged = ({ box, count }: Press): Grab => ({ pile: box.pile, count, exact: true });
const carried = ({ box, count }: Press): Card[] => box.cards.slice(box.cards.length - count);
const travel = ({ start, now }: Press): Point => ({ x: now.x - start.x, y: now.y - start.y });

function pointOf(event: PointerEvent, corner: Point): Point {
  return { x: event.clientX - corner.x, y: event.clientY - corner.y };
}
