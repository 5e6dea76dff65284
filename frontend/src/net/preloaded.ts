/** Some answers come with the page. Each stands in for one request, while it is sure to be true. */

import { sinceLoad } from "./time";
import { deviceZone } from "./zone";

const FRESH_MS = 10_000;

interface Preloaded {
  time: number;
  /** The answers are for today in this zone, which the server may have had to guess. */
  zone: string;
  answers: Record<string, string>;
}

/** A page from the cache has none. */
const preloaded: Preloaded | null = JSON.parse(
  globalThis.document?.getElementById("preloaded")?.textContent ?? "null",
);
const answers = new Map(preloaded?.zone === deviceZone() ? Object.entries(preloaded.answers) : []);
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const cameAt = navigation?.responseStart ?? 0;

/** This is how far the server's clock is ahead of `sinceLoad()`. */
export const serverAheadAtLoad = preloaded && preloaded.time - cameAt;

export function preloadedAnswer(request: Request): Response | undefined {
  if (request.method !== "GET" || sinceLoad() - cameAt > FRESH_MS) answers.clear();
  const { pathname, search } = new URL(request.url);
  const text = answers.get(pathname + search);
  answers.delete(pathname + search);
  return text ? new Response(text) : undefined;
}
