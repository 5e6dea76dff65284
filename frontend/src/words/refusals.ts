import { type Card, isRed, rankOf } from "../rules/cards";
import { isColumn } from "../rules/piles";
import type { Refusal } from "../rules/refusals";
import { rankName, theCard } from "./cards";
import { t } from "./messages";

export function explain(refusal: Refusal): string {
  switch (refusal.code) {
    case "no_such_cell":
      return t("This table has no cell {cell}.", { cell: refusal.cell });
    case "no_cells":
      return t("This table has no free cells.");
    case "empty_pile":
      if (!isColumn(refusal.pile)) return t("That cell is empty.");
      return t("Column {column} is empty.", { column: refusal.pile });
    case "already_there":
      return t("{card} is already there.", { card: theCard(refusal.card) });
    case "not_a_run":
      return t("Cards move together only in falling order and alternating colours.");
    case "needless_count":
      return t("A number of cards can be given only for a move into an empty column.");
    case "cell_taken":
      return t("That cell already holds {card}.", { card: theCard(refusal.by) });
    case "not_next_home": {
      const [next, card] = [theCard(refusal.next), theCard(refusal.card)];
      return t("{next} must go home before {card}.", { next, card });
    }
    case "does_not_build":
      return whatGoesOn(refusal.base);
    case "run_too_long":
      return t(
        [
          "There is room to move {count} card, and that run has {length}.",
          "There is room to move {count} cards, and that run has {length}.",
        ],
        { count: refusal.limit, length: refusal.length },
      );
    case "run_to_cell":
      return t("A cell holds one card.");
    case "run_to_home":
      return t("Cards go home one at a time.");
    case "nowhere_to_go":
      if (refusal.count > 1) return t("That run has nowhere to go.");
      return t("That card has nowhere to go.");
    case "already_won":
      return t("This game is already won.");
    case "nothing_to_undo":
      return t("There is no move to undo.");
    case "not_a_deal":
      return t("That is not a deal. Give a number such as 42 or ms-617.");
    case "no_such_deal":
      return refusal.deal.startsWith("ms-")
        ? t("There is no deal {deal}: Microsoft deals run from 1 to {last}.", refusal)
        : t("There is no deal {deal}: Snowberry deals run from 1 to {last}.", refusal);
  }
}

function whatGoesOn(base: Card): string {
  const [card, rank] = [theCard(base), rankName(rankOf(base) - 1)];
  if (rankOf(base) === 1) return t("No card goes on {card}.", { card });
  if (isRed(base)) return t("Only a black {rank} goes on {card}.", { rank, card });
  return t("Only a red {rank} goes on {card}.", { rank, card });
}
