/** Keeps which ghost runs beside a game, so that a reload finds it again. */

import { useState } from "preact/hooks";
import { Problem } from "../../net/api";
import { fetchChallenge } from "../../net/challenges";
import { useLive } from "../../net/live";
import type { Game, Shapes } from "../../net/types";
import { load, store } from "../../ui/storage";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";

export type GhostChoice =
  { rival: string; challenge?: undefined } | { challenge: string; rival?: undefined };

/** Only a challenge's ghost can be of a win with help. */
type Ghost = Shapes["Ghost"] & { assisted?: boolean };

const MEDIAN = "median";

const key = (game: Game) => `ghost:${wayOf(game).kind}`;

interface Kept {
  game: string;
  choice: GhostChoice | null;
  /** The day's median moves on, and after a win may be the player's own game. */
  median?: Shapes["Ghost"];
}

function keptFor(game: Game): Kept | undefined {
  const kept = load<Kept>(key(game));
  return kept?.game === game.id ? kept : undefined;
}

/** Returns undefined for a game that this device knows nothing of. */
const keptChoice = (game: Game) => keptFor(game)?.choice;

/** A challenge may have been accepted on another device. */
async function findChoice(game: Game): Promise<GhostChoice | null> {
  const kept = keptChoice(game);
  const { findChallenge } = wayOf(game);
  if (kept !== undefined || !findChallenge) return kept ?? null;
  const challenge = await findChallenge(game);
  const choice = challenge ? { challenge } : null;
  keepGhostChoice(game, choice);
  return choice;
}

export function keepGhostChoice(game: Game, choice: GhostChoice | null): void {
  store(key(game), { game: game.id, choice });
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

/** Returns the same ghost until its verdict is told, through any reload. */
export async function fetchGhost(game: Game, choice: GhostChoice): Promise<Ghost> {
  if (choice.rival !== MEDIAN) return readGhost(game, choice);
  const ghost = keptFor(game)?.median ?? (await readGhost(game, choice));
  const kept = keptFor(game);
  if (kept?.choice?.rival === MEDIAN) store(key(game), { median: ghost, ...kept });
  return ghost;
}

async function readGhost(game: Game, choice: GhostChoice): Promise<Ghost> {
  if (choice.challenge !== undefined) {
    const { ghost, sender } = await fetchChallenge(choice.challenge);
    return { ...ghost, assisted: sender.assisted };
  }
  const { rivals } = wayOf(game);
  if (!rivals) throw new Problem({ code: "not_found", detail: t("The ghost has left") });
  return rivals.fetch(game, choice.rival);
}
