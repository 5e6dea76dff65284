import type { Game } from "../../net/types";
import { canMove } from "../../rules/moves";

export const canResume = (game: Game): boolean => game.mine && game.status !== "won" && !game.final;

/** A game without help is kept from the coach until it ends. */
export const canReview = (game: Game): boolean => game.terms.help !== "none" || !canResume(game);

export function outcomeOf({ status, standing, final, timed_out, terms, position }: Game) {
  if (standing === "removed") return "win removed by an admin";
  if (status === "won") return "won";
  if (!final) return "unfinished";
  if (!terms.undo && !canMove(position)) return "out of moves";
  return timed_out ? "not won in time" : "resigned";
}
