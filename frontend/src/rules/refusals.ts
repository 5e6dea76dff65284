/** Why a move or a deal is refused: a code with its arguments. */

import type { Card } from "./cards";
import type { Pile } from "./piles";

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
  | { code: "nowhere_to_go"; count: number }
  | { code: "already_won" }
  | { code: "nothing_to_undo" }
  | { code: "not_a_deal" }
  | { code: "no_such_deal"; deal: string; last: number };

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}
