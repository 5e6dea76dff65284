/** The streak that a game bears on: a daily's is the daily streak, and any other's the win streak. */

import { api, call } from "../../net/api";
import { fetchStreak } from "../../net/games";
import { useLive } from "../../net/live";
import type { Daily, Game } from "../../net/types";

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

async function streakOf({ daily, status, terms }: Game) {
  if (daily) return { kind: "daily", length: await dailyStreak(daily, status === "won") } as const;
  return terms.in_statistics ? ({ kind: "win", length: await fetchStreak() } as const) : undefined;
}

export const useStreak = (game: Game) =>
  useLive({ read: () => streakOf(game) }, [game.id, game.status]).data;
