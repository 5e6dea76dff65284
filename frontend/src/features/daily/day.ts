/** Reads a day, and says how often a crowd of open pages may do so. */

import { serverNow } from "../../net/api";
import { fetchDay } from "../../net/daily";
import type { Source } from "../../net/live";
import { nextMidnight } from "../../net/today";
import type { Daily, LiveLeaderboard } from "../../net/types";
import { dayName } from "../../ui/format";
import { type Phrase, phrase } from "../../words/messages";

export const dayTitle = (date: string): Phrase =>
  phrase("daily, {day}", { day: dayName(date, "short") });

/** Everyone hears of a win at once. The more they are, the longer each waits before asking. */
export const paceMs = (players: number): number => Math.min(100 * players, 60_000);

/** What no socket tells of is read again this often. */
export const POLL_MS = 60_000;

export function dayExpiresInMs(daily: Daily, isToday: boolean): number | undefined {
  if (daily.closed) return undefined;
  const toMidnight = Date.parse(daily.next_at) - serverNow();
  const left = isToday || toMidnight > 0 ? toMidnight : Date.parse(daily.closes_at) - serverNow();
  const spread = Math.max(4000, paceMs(daily.started) / 3);
  const wait = Math.max(left, 0) + 250 + Math.random() * spread;
  // The day before's game may be finished on another device.
  return daily.unfinished ? Math.min(wait, POLL_MS) : wait;
}

/** `today` moves on at midnight. */
export const daySource = (date: string): Source<Daily, LiveLeaderboard> => ({
  read: () => fetchDay(date),
  expiresInMs: (daily) => dayExpiresInMs(daily, date === "today"),
});

/** A page that changes with the day waits this long, since midnight is the busiest moment. */
export const afterMidnightMs = (): number =>
  nextMidnight() - serverNow() + 250 + Math.random() * 20_000;
