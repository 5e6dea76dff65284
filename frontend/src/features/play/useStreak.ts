import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { sendUnsent } from "../../session/browser";
import { wayOf } from "../../ways/registry";

async function readWinStreak(game: Game): Promise<number | undefined> {
  if (!game.terms.in_statistics) return undefined;
  const { trouble } = await sendUnsent((id) => id === game.id); // Earlier games bear on it.
  if (trouble) throw trouble;
  return (await fetchStatistics(cellCount(game))).current_streak;
}

/** Returns the length of the streak that a game bears on: its way's own, or else the win streak. */
export function useStreak(game: Game): number | undefined {
  const read = wayOf(game).streak?.read ?? readWinStreak;
  return useLive({ read: async () => ({ length: await read(game) }) }, [game.id, game.status]).data
    ?.length;
}
