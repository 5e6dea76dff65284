/** What the player is holding. The pointer and the keyboard both work through it. */

import { signal } from "@preact/signals";
import type { Grab } from "../rules/choices";
import { FOUNDATIONS, isFoundation, type Pile } from "../rules/piles";

/** The table knows no rules. It asks this, and reports to it. */
export interface TableRules {
  /** How many cards at a pile's end can be picked up together. */
  reach(pile: Pile): number;
  targets(grab: Grab): Pile[];
  /** Whether the cards belong there, even if there is not the room to move them. */
  fits(grab: Grab, target: Pile): boolean;
  put(grab: Grab, target: Pile): boolean;
  putInBestPlace(grab: Grab): void;
  /** The player tried to pick up what cannot be. */
  cannotLift(grab: Grab): void;
  /** Says where the card is that a foundation takes next. */
  locateNext(foundation: Pile): void;
  report(handling: Handling, grab: Grab): void;
}

/** What the player did with cards, short of moving them. */
export type Handling = "selected" | "lifted" | "returned";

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

  /** Says whether the cards could be picked up. */
  pickUp(grab: Grab): boolean {
    if (!this.canLift(grab)) return false;
    this.held.value = grab;
    this.asked.value = null;
    this.rules.report("lifted", grab);
    return true;
  }

  putBack(): void {
    if (this.held.value) this.rules.report("returned", this.held.value);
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
    } else if (this.isChangeOfMind(held, grab)) {
      this.pickUp(grab);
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

  /** To the first of `places` that is open. If none is, the rules get to say why. */
  send(grab: Grab, places: Pile[]): void {
    if (!this.canLift(grab)) return;
    const open = this.rules.targets(grab).find((pile) => places.includes(pile));
    this.putDown(grab, places.includes(grab.pile) ? grab.pile : (open ?? (places[0] as Pile)));
  }

  sendHome(grab: Grab): void {
    this.send(grab, FOUNDATIONS);
  }

  /** The touched cards can be lifted, and the held ones do not go on them. */
  private isChangeOfMind(held: Grab, { pile, count }: Grab): boolean {
    return count > 0 && count <= this.rules.reach(pile) && !this.rules.fits(held, pile);
  }
}
