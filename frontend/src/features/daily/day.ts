/** Reads a day, and says how often a crowd of open pages may do so. */

import { serverNow } from "../../net/api";
import { fetchDay } from "../../net/daily";
import type { Source } from "../../net/live";
import { nextMidnight } from "../../net/today";
import type { Daily, LiveLeaderboard } from "../../net/types";
import { dayName, localTime } from "../../ui/format";
import { locale, type Phrase, phrase, t } from "../../words/messages";

export const dayTitle = (date: string): Phrase =>
  phrase("daily, {day}", { day: dayName(date, "short") });

export const WHAT_IT_IS = phrase("Everyone gets the same deal, and one try.");

/** Everyone hears of a win at once. The more they are, the longer each waits before asking. */
export const paceMs = (players: number): number => Math.min(100 * players, 60_000);

/** What no socket tells of is read again this often. */
export const POLL_MS = 60_000;

/** A date may close as much as two days later, so any day but today is named. */
export function openUntil(closesAt: string): string {
  const close = new Date(closesAt);
  const time = localTime(closesAt);
  if (close.getTime() < nextMidnight()) return t("Open until {time}", { time });
  const weekday = close.toLocaleDateString(locale, { weekday: "long" });
  return t("Open until {weekday} {time}", { weekday, time });
}

/** A day's answer changes at the player's midnight, and when it or an earlier date closes. */
export function dayExpiresInMs(daily: Daily, isToday: boolean): number | undefined {
  const msTo = (moment: string) => Date.parse(moment) - serverNow();
  const closes = [...daily.still_open, daily].map(({ closes_at }) => msTo(closes_at));
  const changes = daily.closed ? [] : closes;
  if (isToday || msTo(daily.next_at) > 0) changes.push(msTo(daily.next_at));
  if (!changes.length) return undefined;
  const spread = Math.max(4000, paceMs(daily.started) / 3);
  const wait = Math.max(Math.min(...changes), 0) + 250 + Math.random() * spread;
  // An earlier date's game may be finished on another device.
  return daily.still_open.some(({ game }) => game) ? Math.min(wait, POLL_MS) : wait;
}

/** `today` moves on at midnight. */
export const daySource = (date: string): Source<Daily, LiveLeaderboard> => ({
  read: () => fetchDay(date),
  expiresInMs: (daily) => dayExpiresInMs(daily, date === "today"),
});

/** A page that changes with the day waits this long, since midnight is the busiest moment. */
export const afterMidnightMs = (): number =>
  nextMidnight() - serverNow() + 250 + Math.random() * 20_000;
