/** The streak that a game bears on: a daily's is the daily streak, and any other's the win streak. */

import { api, call } from "../../net/api";
import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import type { Daily, Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { sendUnsent } from "../../session/browser";

const DAY = "/api/v1/daily/{date}/";

/** Everyone opens the daily at midnight, from a page that has just read the streak with the day. */
let lastRead: Daily | undefined;

api.use({
  async onResponse({ schemaPath, response }) {
    if (schemaPath === DAY && response.ok) lastRead = await response.clone().json();
  },
});

async function dailyStreak(date: string, isWon: boolean): Promise<number | undefined> {
  const isCurrent = lastRead?.date === date && (lastRead.attempt?.status === "won") === isWon;
  const day = isCurrent ? lastRead : await call(api.GET(DAY, { params: { path: { date } } }));
  return day?.streak?.current;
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
