/** Today is the date in the device's zone, by the server's clock. */

import { serverNow } from "./api";

/** Returns a date such as 2026-12-25. */
export function today(): string {
  const now = serverNow();
  return new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Returns the moment at which tomorrow begins. A day may have 23 hours, or 25. */
export const nextMidnight = (): number => new Date(serverNow()).setHours(24, 0, 0, 0);
