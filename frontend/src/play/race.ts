/** Which ghost runs beside the game last raced, kept so that a reload finds it again. */

import { useState } from "preact/hooks";
import { api, call } from "../net/api";
import type { Game, Shapes } from "../net/types";
import { load, store } from "../ui/storage";

export type Race =
  { rival: string; challenge?: undefined } | { challenge: string; rival?: undefined };

const key = (game: Game) => `race:${game.kind}`;

function raceOf(game: Game): Race | null {
  const kept = load<{ game: string; race: Race | null }>(key(game));
  return kept?.game === game.id ? kept.race : null;
}

export function setRace(game: Game, race: Race | null): void {
  store(key(game), { game: game.id, race });
}

export function useRace(game: Game): [Race | null, (race: Race | null) => void] {
  const [race, show] = useState(() => raceOf(game));
  const choose = (next: Race | null) => {
    setRace(game, next);
    show(next);
  };
  return [race, choose];
}

export const fetchChallenge = (challenge_id: string) =>
  call(api.GET("/api/v1/challenges/{challenge_id}/", { params: { path: { challenge_id } } }));

export async function fetchGhost(game: Game, race: Race): Promise<Shapes["Ghost"]> {
  if (race.challenge !== undefined) return (await fetchChallenge(race.challenge)).ghost;
  const path = { date: game.daily ?? "", rival_id: race.rival };
  return call(api.GET("/api/v1/daily/{date}/ghosts/{rival_id}/", { params: { path } }));
}
