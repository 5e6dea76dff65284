import { useEffect, useRef, useState } from "preact/hooks";
import type { Race, Racer } from "../race";
import { newsBetween } from "../words";

const SHOWN_MS = 4000;

/** Tells of a rival's win for long enough to be read, and passes over others meanwhile. */
export function useNews(race: Race, rivals?: Racer[]): string | undefined {
  const before = useRef(race);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const latest = newsBetween(before.current, race, rivals);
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
