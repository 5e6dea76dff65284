/** Which ghost runs beside the game last raced, kept so that a reload finds it again. */

import { useState } from "preact/hooks";
import { api, call } from "../net/api";
import { useLive } from "../net/live";
import type { Game, Shapes } from "../net/types";
import { load, store } from "../ui/storage";

export type Race =
  { rival: string; challenge?: undefined } | { challenge: string; rival?: undefined };

const key = (game: Game) => `race:${game.kind}`;

/** Undefined for a game that this device knows nothing of. */
function raceOf(game: Game): Race | null | undefined {
  const kept = load<{ game: string; race: Race | null }>(key(game));
  return kept?.game === game.id ? kept.race : undefined;
}

/** A challenge may have been accepted on another device. */
async function findRace(game: Game): Promise<Race | null> {
  const kept = raceOf(game);
  if (kept !== undefined || game.kind !== "casual") return kept ?? null;
  const params = { path: { game_id: game.id } };
  const { challenge } = await call(api.GET("/api/v1/games/{game_id}/challenge/", { params }));
  const race = challenge ? { challenge } : null;
  setRace(game, race);
  return race;
}

export function setRace(game: Game, race: Race | null): void {
  store(key(game), { game: game.id, race });
}

export function useRace(game: Game): [Race | null, (race: Race | null) => void] {
  const [race, show] = useState(() => raceOf(game));
  const found = useLive({ read: () => findRace(game) }, [game.id]).data;
  const choose = (next: Race | null) => {
    setRace(game, next);
    show(next);
  };
  return [race === undefined ? (found ?? null) : race, choose];
}

export const fetchChallenge = (challenge_id: string) =>
  call(api.GET("/api/v1/challenges/{challenge_id}/", { params: { path: { challenge_id } } }));

export async function fetchGhost(game: Game, race: Race): Promise<Shapes["Ghost"]> {
  if (race.challenge !== undefined) return (await fetchChallenge(race.challenge)).ghost;
  const path = { date: game.daily ?? "", rival_id: race.rival };
  return call(api.GET("/api/v1/daily/{date}/ghosts/{rival_id}/", { params: { path } }));
}
