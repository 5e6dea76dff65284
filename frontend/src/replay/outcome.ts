import type { Game } from "../net/types";

export const isFinal = (game: Game): boolean => "final" in game && game.final === true;

export const canResume = (game: Game): boolean =>
  game.mine && game.status !== "won" && !isFinal(game);
