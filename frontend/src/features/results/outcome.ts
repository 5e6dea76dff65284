import type { Game } from "../../net/types";

export const canResume = (game: Game): boolean => game.mine && game.status !== "won" && !game.final;
