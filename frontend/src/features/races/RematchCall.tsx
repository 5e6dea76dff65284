import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Race } from "./race";
import { useRace } from "./useRace";

function Call({ id, isTold }: { id: string; isTold?: boolean }) {
  const { route } = useLocation();
  const { data } = useRace(id);
  const isCalled =
    data?.you?.done === false && (data.state === "countdown" || data.state === "running");
  useEffect(() => {
    if (isCalled) route(`/races/${id}`);
  }, [isCalled]);
  if (!isTold) return null;
  const news = data?.you?.is_host
    ? "The rematch is waiting for you to start it."
    : "You are in the rematch, and will be taken there when it starts.";
  const isAwaited = data?.you && data.state === "lobby";
  return (
    <p class={isAwaited ? "rematch-news" : "unseen"} role="status">
      {isAwaited && news}
    </p>
  );
}

/** A rematch enters everyone, so whoever is still looking back is fetched when it starts. */
export function RematchCall({ race, isTold }: { race: Race; isTold?: boolean }) {
  return race.you && race.rematch ? <Call id={race.rematch} isTold={isTold} /> : null;
}
