/** The streak that a game bears on: a daily's is the daily streak, and any other's the win streak. */

import { dayJustRead, fetchDay } from "../../net/daily";
import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { sendUnsent } from "../../session/browser";

/** Everyone opens the daily at midnight, from a page that has just read the streak with the day. */
async function dailyStreak(date: string, isWon: boolean): Promise<number | undefined> {
  const known = dayJustRead(date);
  const isCurrent = known && (known.attempt?.status === "won") === isWon;
  return (isCurrent ? known : await fetchDay(date)).streak?.current;
}

async function streakOf(game: Game) {
  const { daily, status, terms } = game;
  if (daily) return { kind: "daily", length: await dailyStreak(daily, status === "won") } as const;
  if (!terms.in_statistics) return undefined;
  const { trouble } = await sendUnsent((id) => id === game.id); // Earlier games bear on it.
  if (trouble) throw trouble;
  return { kind: "win", length: (await fetchStatistics(cellCount(game))).current_streak } as const;
}

export const useStreak = (game: Game) =>
  useLive({ read: () => streakOf(game) }, [game.id, game.status]).data;
