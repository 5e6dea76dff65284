/** Why a move cannot be made: a code with its arguments, and the one place that words it. */

import { type Card, isRed, nameOf, rankName, rankOf } from "./cards";
import { isColumn, type Pile } from "./piles";

export type Refusal =
  | { code: "no_such_cell"; cell: Pile }
  | { code: "no_cells" }
  | { code: "empty_pile"; pile: Pile }
  | { code: "already_there"; card: Card }
  | { code: "not_a_run" }
  | { code: "needless_count" }
  | { code: "cell_taken"; by: Card }
  | { code: "not_next_home"; card: Card; next: Card }
  | { code: "does_not_build"; base: Card }
  | { code: "run_too_long"; length: number; limit: number }
  | { code: "run_to_cell" }
  | { code: "run_to_home" }
  | { code: "nowhere_to_go"; count: number };

export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case "no_such_cell":
      return `This table has no cell ${refusal.cell}.`;
    case "no_cells":
      return "This table has no free cells.";
    case "empty_pile":
      return isColumn(refusal.pile) ? `Column ${refusal.pile} is empty.` : "That cell is empty.";
    case "already_there":
      return `The ${nameOf(refusal.card)} is already there.`;
    case "not_a_run":
      return "Cards move together only in falling order and alternating colours.";
    case "needless_count":
      return "A number of cards can be given only for a move into an empty column.";
    case "cell_taken":
      return `That cell already holds the ${nameOf(refusal.by)}.`;
    case "not_next_home":
      return `The ${nameOf(refusal.next)} must go home before the ${nameOf(refusal.card)}.`;
    case "does_not_build":
      return whatGoesOn(refusal.base);
    case "run_too_long": {
      const room = refusal.limit === 1 ? "1 card" : `${refusal.limit} cards`;
      return `There is room to move ${room}, and that run has ${refusal.length}.`;
    }
    case "run_to_cell":
      return "A cell holds one card.";
    case "run_to_home":
      return "Cards go home one at a time.";
    case "nowhere_to_go":
      return `${refusal.count > 1 ? "That run" : "That card"} has nowhere to go.`;
  }
}

function whatGoesOn(base: Card): string {
  if (rankOf(base) === 1) return `No card goes on the ${nameOf(base)}.`;
  const colour = isRed(base) ? "black" : "red";
  return `Only a ${colour} ${rankName(rankOf(base) - 1)} goes on the ${nameOf(base)}.`;
}
