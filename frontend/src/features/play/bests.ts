/** Works out what a saved win did to the player's record, from the server's figures alone. */

import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import type { Game, Shapes } from "../../net/types";
import { cellCount } from "../../rules/piles";

type Won = Pick<Game, "started_at" | "elapsed_ms" | "assisted">;
type Figures = Pick<
  Shapes["Statistics"],
  "won" | "current_streak" | "best_streak" | "best_ms" | "trend"
>;

export interface Bests {
  streak: number;
  longestStreak: number;
  isLongestStreak: boolean;
  isFirstWin: boolean;
  isFastest: boolean;
}

/** Returns null unless this win is the player's latest result, which alone the figures describe. */
export function bestsOf(game: Won, figures: Figures): Bests | null {
  const { won, current_streak: streak, best_streak, best_ms, trend } = figures;
  const latest = trend.at(-1);
  const isLatest =
    latest?.won &&
    latest.elapsed_ms === game.elapsed_ms &&
    Date.parse(latest.started_at) === Date.parse(game.started_at);
  if (!isLatest) return null;

  // A best that is only equalled is no news.
  const earlier = trend.slice(0, -1);
  let [run, longestBefore] = [0, 0];
  for (const result of earlier) {
    run = result.won ? run + 1 : 0;
    longestBefore = Math.max(longestBefore, run);
  }
  const wasAsFast = earlier.some(
    (result) => result.won && !result.assisted && result.elapsed_ms <= game.elapsed_ms,
  );
  return {
    streak,
    longestStreak: best_streak,
    isLongestStreak: streak > 1 && streak === best_streak && streak > longestBefore,
    isFirstWin: won === 1,
    isFastest: won > 1 && !game.assisted && game.elapsed_ms === best_ms && !wasAsFast,
  };
}

/** Returns null until the win is saved, or if the figures cannot be read. */
export function useBests(game: Game): Bests | null {
  const counts = game.status === "won" && game.terms.in_statistics;
  const read = async () => (counts ? bestsOf(game, await fetchStatistics(cellCount(game))) : null);
  return useLive({ read }, [game.id, counts]).data ?? null;
}
