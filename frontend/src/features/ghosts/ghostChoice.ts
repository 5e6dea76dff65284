/** Which ghost runs beside a game, kept so that a reload finds it again. */

import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { fetchChallenge } from "../../net/challenges";
import { useLive } from "../../net/live";
import type { Game, Shapes } from "../../net/types";
import { load, store } from "../../ui/storage";

export type GhostChoice =
  { rival: string; challenge?: undefined } | { challenge: string; rival?: undefined };

// Browsers hold this key, and the field `race` under it, from release 1.0.
const key = (game: Game) => `race:${game.kind}`;

/** Undefined for a game that this device knows nothing of. */
function keptChoice(game: Game): GhostChoice | null | undefined {
  const kept = load<{ game: string; race: GhostChoice | null }>(key(game));
  return kept?.game === game.id ? kept.race : undefined;
}

/** A challenge may have been accepted on another device. */
async function findChoice(game: Game): Promise<GhostChoice | null> {
  const kept = keptChoice(game);
  if (kept !== undefined || game.kind !== "casual") return kept ?? null;
  const params = { path: { game_id: game.id } };
  const { challenge } = await call(api.GET("/api/v1/games/{game_id}/challenge/", { params }));
  const choice = challenge ? { challenge } : null;
  keepGhostChoice(game, choice);
  return choice;
}

export function keepGhostChoice(game: Game, choice: GhostChoice | null): void {
  store(key(game), { game: game.id, race: choice });
}

export function useGhostChoice(
  game: Game,
): [GhostChoice | null, (choice: GhostChoice | null) => void] {
  const [choice, show] = useState(() => keptChoice(game));
  const found = useLive({ read: () => findChoice(game) }, [game.id]).data;
  const choose = (next: GhostChoice | null) => {
    keepGhostChoice(game, next);
    show(next);
  };
  return [choice === undefined ? (found ?? null) : choice, choose];
}

let raced: { race: string; ghost: Shapes["Ghost"] } | undefined;

/** The same one until the race's verdict, though the day's median moves on. */
export async function fetchGhost(game: Game, choice: GhostChoice): Promise<Shapes["Ghost"]> {
  const race = JSON.stringify([game.id, choice]);
  if (raced?.race !== race) raced = { race, ghost: await readGhost(game, choice) };
  return raced.ghost;
}

async function readGhost(game: Game, choice: GhostChoice): Promise<Shapes["Ghost"]> {
  if (choice.challenge !== undefined) return (await fetchChallenge(choice.challenge)).ghost;
  const path = { date: game.daily ?? "", rival_id: choice.rival };
  return call(api.GET("/api/v1/daily/{date}/ghosts/{rival_id}/", { params: { path } }));
}
