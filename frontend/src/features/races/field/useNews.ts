import { useEffect, useRef, useState } from "preact/hooks";
import type { Race, Racer } from "../race";
import { newsBetween } from "../words";

const SHOWN_MS = 4000;

/** A rival's win, for a few seconds. Others are passed over meanwhile, so that it can be read. */
export function useNews(race: Race, among?: Racer[]): string | undefined {
  const before = useRef(race);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const latest = newsBetween(before.current, race, among);
    before.current = race;
    setNews((shown) => shown ?? latest);
  }, [race]);
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => setNews(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}
