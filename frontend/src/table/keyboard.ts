/** Playing by keys: a cursor on a pile, and on some cards of the run at its end. */

import { signal } from "@preact/signals";
import type { Grab } from "../rules/choices";
import { CELLS, COLUMNS, FOUNDATIONS, isCell, isColumn, type Pile } from "../rules/piles";
import type { Hand } from "./hand";

const TOP_ROW = [...CELLS, ...FOUNDATIONS];

export class Keyboard {
  readonly cursor = signal<Grab>({ pile: "1", count: 1 });

  constructor(private readonly hand: Hand) {}

  /** Says whether the key is one of the table's. */
  press(key: string): boolean {
    const { pile, count } = this.cursor.value;
    const row = isColumn(pile) ? COLUMNS : TOP_ROW;
    const along = (by: number) => row[(row.indexOf(pile) + by + row.length) % row.length] as Pile;
    const held = this.hand.held.value;
    if (COLUMNS.includes(key)) {
      this.goTo(key);
      this.hand.touch({ pile: key, count: held ? 0 : 1 });
      return true;
    }
    switch (key) {
      case "arrowleft":
      case "arrowright":
        this.goTo(along(key === "arrowleft" ? -1 : 1));
        return true;
      case "arrowup":
        if (!isColumn(pile)) return true;
        if (this.isChoosing() && count < this.hand.referee.reach(pile)) this.take(count + 1);
        else this.goTo(TOP_ROW[row.indexOf(pile)] as Pile);
        return true;
      case "arrowdown":
        if (!isColumn(pile)) this.goTo(COLUMNS[row.indexOf(pile)] as Pile);
        else if (count > 1) this.take(count - 1);
        return true;
      case "enter":
      case " ":
        this.hand.touch({ pile, count: held ? 0 : count });
        return true;
      case "c":
      case "f":
        this.send(held ?? { pile, count }, key === "c" ? isCell : (each) => !isCell(each));
        return true;
      case "escape":
        this.hand.putBack();
        return true;
    }
    return false;
  }

  goTo(pile: Pile): void {
    const held = this.hand.held.peek();
    this.cursor.value = held?.pile === pile ? held : { pile, count: 1 };
  }

  /** Up and Down count cards, except over another column with cards in hand. */
  private isChoosing(): boolean {
    return [undefined, this.cursor.value.pile].includes(this.hand.held.value?.pile);
  }

  private take(count: number): void {
    const grab = { pile: this.cursor.value.pile, count };
    this.cursor.value = grab;
    if (this.hand.held.value) this.hand.held.value = grab;
    this.hand.referee.announce("Selected", grab);
  }

  private send(grab: Grab, wanted: (pile: Pile) => boolean): void {
    if (!this.hand.canLift(grab)) return;
    const places = TOP_ROW.filter(wanted);
    const open = this.hand.referee.targets(grab).find((pile) => places.includes(pile));
    this.hand.putDown(grab, open ?? (places[0] as Pile));
  }
}
