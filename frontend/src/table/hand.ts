/** What the player is holding. The pointer and the keyboard both work through it. */

import { signal } from "@preact/signals";
import type { Grab } from "../rules/choices";
import { isFoundation, type Pile } from "../rules/piles";

/** The table knows no rules. It asks this, and reports to it. */
export interface TableRules {
  /** How many cards at a pile's end can be picked up together. */
  reach(pile: Pile): number;
  targets(grab: Grab): Pile[];
  put(grab: Grab, target: Pile): boolean;
  putInBestPlace(grab: Grab): void;
  /** The player tried to pick up what cannot be. */
  cannotLift(grab: Grab): void;
  /** Says where the card is that a foundation takes next. */
  locateNext(foundation: Pile): void;
  announce(what: "Selected" | "Picked up" | "Put back", grab: Grab): void;
}

export class Hand {
  readonly held = signal<Grab | null>(null);
  /** The foundation whose next card is pointed out. */
  readonly asked = signal<Pile | null>(null);

  constructor(readonly rules: TableRules) {}

  canLift(grab: Grab): boolean {
    const can = grab.count <= this.rules.reach(grab.pile);
    if (!can) this.rules.cannotLift(grab);
    return can;
  }

  hold(grab: Grab): void {
    this.held.value = grab;
    this.asked.value = null;
  }

  pickUp(grab: Grab): void {
    if (!this.canLift(grab)) return;
    this.hold(grab);
    this.rules.announce("Picked up", grab);
  }

  putBack(): void {
    if (this.held.value) this.rules.announce("Put back", this.held.value);
    this.clear();
  }

  clear(): void {
    this.held.value = null;
    this.asked.value = null;
  }

  /** With nothing in hand, touching a foundation asks where its next card is. */
  asks(pile: Pile): boolean {
    return isFoundation(pile) && !this.held.value;
  }

  /** Picks up, or puts down what is held. Says whether a move was made. */
  touch(grab: Grab): boolean {
    const held = this.held.value;
    if (this.asks(grab.pile)) {
      this.asked.value = grab.pile;
      this.rules.locateNext(grab.pile);
    } else if (!held || (held.pile === grab.pile && grab.count > 0 && held.count !== grab.count)) {
      this.pickUp({ ...grab, count: Math.max(grab.count, 1) });
    } else if (held.pile === grab.pile) {
      this.putBack();
    } else {
      return this.putDown(held, grab.pile);
    }
    return false;
  }

  putDown(grab: Grab, target: Pile): boolean {
    this.held.value = null;
    return this.rules.put(grab, target);
  }

  putInBestPlace(grab: Grab): void {
    this.held.value = null;
    if (this.canLift(grab)) this.rules.putInBestPlace(grab);
  }
}
