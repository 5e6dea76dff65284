/** The page arrives knowing whether the inbox has news, and seldom asks again. */

import { signal } from "@preact/signals";
import { api, call, isAway } from "../../net/api";
import { me } from "../../net/me";

const FRESH_MS = 60_000;

export const hasUnread = signal(document.getElementById("app")?.hasAttribute("data-unread"));

let askedAt = Date.now();

export async function checkUnread(): Promise<void> {
  askedAt = Date.now();
  const answer = await call(api.GET("/api/v1/inbox/unread/")).catch(() => null);
  if (answer) hasUnread.value = answer.unread;
}

/** Call this when the player looks up: a new page, the tab, or the day at a glance. */
export function checkUnreadIfDue(): void {
  const canAsk = me.peek().id !== null && !isAway.peek() && !document.hidden;
  if (canAsk && Date.now() - askedAt > FRESH_MS) checkUnread();
}
