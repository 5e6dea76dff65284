/** What a tap means, in either style of play. */

import type { Card } from "../rules/cards";
import type { Grab } from "../rules/choices";
import type { Hand } from "./hand";
import type { Point } from "./layout";

/** A little longer than the systems' own half second, for a hand that is not quick. */
const DOUBLE_TAP_MS = 600;
/** How far apart the two halves of a double tap may land. */
const DOUBLE_TAP_PX = 24;

export interface Tap extends Point {
  grab: Grab;
  /** The card under the finger. */
  card: Card | undefined;
  at: number;
}

export class Taps {
  /** The tap that the next may be the second half of. */
  private first: (Tap & { hasMoved: boolean }) | null = null;

  constructor(
    private readonly hand: Hand,
    private readonly isOneEnough: () => boolean,
  ) {}

  tap(tap: Tap): void {
    const { hand } = this;
    const { grab, card } = tap;
    const first = this.first && tap.at - this.first.at < DOUBLE_TAP_MS ? this.first : null;
    this.first = null;
    // The first half has made the move, and the second finds another card in that place.
    if (first?.hasMoved && isSamePlace(first, tap)) return;

    const isHolding = Boolean(hand.held.value);
    if (hand.asks(grab.pile)) {
      hand.touch(grab);
    } else if (!card && !isHolding) {
      hand.clear();
    } else if (this.isOneEnough() && !isHolding) {
      hand.putInBestPlace(grab);
      this.first = { ...tap, hasMoved: true };
    } else if (card && card === first?.card) {
      hand.putInBestPlace(grab);
    } else if (!hand.touch(grab)) {
      this.first = { ...tap, hasMoved: false };
    }
  }
}

const isSamePlace = (one: Tap, other: Tap): boolean =>
  one.grab.pile === other.grab.pile && Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP_PX;
