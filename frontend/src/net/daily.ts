import { api, call } from "./api";
import type { Daily } from "./types";

export const onDay = (date: string) => ({ params: { path: { date } } });

let lastRead: Daily | undefined;

export async function fetchDay(date: string): Promise<Daily> {
  lastRead = await call(api.GET("/api/v1/daily/{date}/", onDay(date)));
  return lastRead;
}

/** Returns that day without a request, if it is the last that was read. */
export const dayJustRead = (date: string): Daily | undefined =>
  lastRead?.date === date ? lastRead : undefined;
