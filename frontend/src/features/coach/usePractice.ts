import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { inGame, postAll } from "../../net/games";
import type { Game } from "../../net/types";
import type { Move } from "../../rules/moves";

/** Gives a function that opens a practice game from the position at a seq, or some moves on. */
export function usePractice(game: Game) {
  const { route } = useLocation();
  return async (seq: number, onward: Move[] = []) => {
    const request = { ...inGame(game.id), body: { seq } };
    const practice = await call(api.POST("/api/v1/games/{game_id}/practice/", request));
    const actions = onward.map((move) => ({ do: move, at: practice.played_ms }));
    if (actions.length) await postAll(practice.id, { seq: practice.seq, actions });
    route(`/play/${practice.id}`);
  };
}
