import type { Game } from "../../net/types";
import { canMove } from "../../rules/moves";
import { type Phrase, phrase } from "../../words/messages";

export const canResume = (game: Game): boolean => game.mine && game.status !== "won" && !game.final;

/** A game without help is kept from the coach until it ends. */
export const canReview = (game: Game): boolean => game.terms.help !== "none" || !canResume(game);

const OUTCOMES = {
  removed: phrase("win removed by a moderator"),
  won: phrase("won"),
  unfinished: phrase("unfinished"),
  out_of_moves: phrase("out of moves"),
  timed_out: phrase("not won in time"),
  resigned: phrase("resigned"),
};

export const outcomeWords = (game: Game): Phrase => OUTCOMES[outcomeOf(game)];

export function outcomeOf({ status, standing, final, timed_out, terms, position }: Game) {
  if (standing === "removed") return "removed";
  if (status === "won") return "won";
  if (!final) return "unfinished";
  if (!terms.undo && !canMove(position)) return "out_of_moves";
  return timed_out ? "timed_out" : "resigned";
}
