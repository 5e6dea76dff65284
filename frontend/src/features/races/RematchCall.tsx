import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "../../words/messages";
import type { Race } from "./race";
import { useRace } from "./useRace";

/** This page has shown the start of these races. Back from one of them must not lead there again. */
const seenStarted = new Set<string>();

const hasStarted = ({ state }: Race): boolean => state === "countdown" || state === "running";

export function useSeenStart(race: Race): void {
  useEffect(() => {
    if (hasStarted(race)) seenStarted.add(race.id);
  }, [race.id, race.state]);
}

function newsOf(rematch: Race): string | undefined {
  if (rematch.you?.done !== false || rematch.state === "finished") return;
  if (hasStarted(rematch)) return t("The rematch has started, and your time is running.");
  return rematch.you.is_host
    ? t("The rematch is waiting for you to start it.")
    : t("You are in the rematch, and will be taken there when it starts.");
}

function Call({ id, isTold }: { id: string; isTold?: boolean }) {
  const { route } = useLocation();
  const { data } = useRace(id);
  const isCalled = data?.you?.done === false && hasStarted(data);
  useEffect(() => {
    if (!isCalled || seenStarted.has(id)) return;
    // Back may be pressed before the rematch's page has noted this itself.
    seenStarted.add(id);
    route(`/races/${id}`);
  }, [isCalled]);
  if (!isTold) return null;
  const news = data && newsOf(data);
  return (
    <p class={news ? "rematch-news" : "unseen"} role="status">
      {news}
    </p>
  );
}

/** A rematch enters everyone, so whoever is still looking back is fetched when it starts. */
export function RematchCall({ race, isTold }: { race: Race; isTold?: boolean }) {
  return race.you && race.rematch ? <Call id={race.rematch} isTold={isTold} /> : null;
}
