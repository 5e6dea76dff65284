import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { inGame } from "../../net/games";
import type { Game } from "../../net/types";

/** Gives a function that opens a practice game from the position at a seq. */
export function usePractice(game: Game) {
  const { route } = useLocation();
  return async (seq: number) => {
    const request = { ...inGame(game.id), body: { seq } };
    const { id } = await call(api.POST("/api/v1/games/{game_id}/practice/", request));
    route(`/play/${id}`);
  };
}
