/** Playing by keys: a cursor on a pile, and on some cards of the run at its end. */

import { signal } from "@preact/signals";
import type { Grab } from "../rules/choices";
import { CELLS, COLUMNS, FOUNDATIONS, isCell, isColumn, type Pile } from "../rules/piles";
import type { Hand } from "./hand";

/** The foundations lie over the last four columns, and the cells over the first. */
const FIRST_UNDER_FOUNDATION = COLUMNS.length - FOUNDATIONS.length;

/** In the cells' order. They lie under 1 to 4, and the notation's own C parks a card. */
const CELL_KEYS = [..."qwer"];
/** On AZERTY it is these that lie there. */
const AZERTY_CELL_KEYS = [..."azer"];

export class Keyboard {
  readonly cursor = signal<Grab>({ pile: "1", count: 1 });

  constructor(
    private readonly hand: Hand,
    private readonly cells: () => Pile[],
  ) {}

  /** Says whether the key is one of the table's. */
  press(key: string): boolean {
    const { pile, count } = this.cursor.value;
    const row = isColumn(pile) ? COLUMNS : this.topRow();
    const along = (by: number) => row[(row.indexOf(pile) + by + row.length) % row.length] as Pile;
    const held = this.hand.held.value;
    const cell = Math.max(CELL_KEYS.indexOf(key), AZERTY_CELL_KEYS.indexOf(key));
    const named = COLUMNS.includes(key) ? key : this.cells()[cell];
    if (named) {
      this.goTo(named);
      this.hand.touch({ pile: named, count: held ? 0 : 1 });
      return true;
    }
    switch (key) {
      case "arrowleft":
      case "arrowright":
        this.goTo(along(key === "arrowleft" ? -1 : 1));
        return true;
      case "arrowup":
        if (!isColumn(pile)) return true;
        if (this.arrowsCountCards() && count < this.hand.rules.reach(pile)) this.take(count + 1);
        else this.goTo(this.above(pile));
        return true;
      case "arrowdown":
        if (!isColumn(pile)) this.goTo(this.below(pile));
        else if (count > 1) this.take(count - 1);
        return true;
      case "enter":
      case " ":
        this.hand.touch({ pile, count: held ? 0 : count });
        return true;
      case "c":
        this.hand.send(held ?? { pile, count }, CELLS);
        return true;
      case "f":
        this.hand.sendHome(held ?? { pile, count });
        return true;
      case "escape":
        this.hand.putBack();
        return true;
    }
    return false;
  }

  goTo(wanted: Pile): void {
    // The next game on this table may lack the cell that the cursor was in.
    const pile = isCell(wanted) && !this.cells().includes(wanted) ? this.below(wanted) : wanted;
    const held = this.hand.held.peek();
    const [was, next] = [this.cursor.peek(), held?.pile === pile ? held : { pile, count: 1 }];
    // This follows every move, which would otherwise be drawn twice.
    if (next.pile !== was.pile || next.count !== was.count) this.cursor.value = next;
  }

  private topRow(): Pile[] {
    return [...this.cells(), ...FOUNDATIONS];
  }

  /** Over a column with nothing above it, the last cell, or else the first foundation. */
  private above(column: Pile): Pile {
    const place = COLUMNS.indexOf(column);
    const cells = this.cells();
    const cell = place < FIRST_UNDER_FOUNDATION ? (cells[place] ?? cells.at(-1)) : undefined;
    return cell ?? (FOUNDATIONS[Math.max(place - FIRST_UNDER_FOUNDATION, 0)] as Pile);
  }

  private below(pile: Pile): Pile {
    return COLUMNS[[...CELLS, ...FOUNDATIONS].indexOf(pile)] as Pile;
  }

  /** Up and Down count cards, except over another column with cards in hand. */
  private arrowsCountCards(): boolean {
    return [undefined, this.cursor.value.pile].includes(this.hand.held.value?.pile);
  }

  private take(count: number): void {
    const grab = { pile: this.cursor.value.pile, count };
    this.cursor.value = grab;
    if (this.hand.held.value) this.hand.held.value = grab;
    this.hand.rules.report("selected", grab);
  }
}
