import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { type Race, useRace } from "./race";

function Call({ id }: { id: string }) {
  const { route } = useLocation();
  const { data } = useRace(id);
  const isCalled =
    data?.you?.done === false && (data.state === "countdown" || data.state === "running");
  useEffect(() => {
    if (isCalled) route(`/races/${id}`);
  }, [isCalled]);
  return null;
}

/** A rematch enters everyone, so whoever is still looking back is fetched when it starts. */
export function RematchCall({ race }: { race: Race }) {
  return race.you && race.rematch ? <Call id={race.rematch} /> : null;
}
