/** This browser remembers who played last, since a page that came from the cache names nobody. */

import type { Shapes } from "../net/types";
import type { SharedStorage } from "../ui/storage";
import { forgetCopies } from "./kept";
import { KEPT_AS_PRACTICE } from "./overtaken";
import type { Owner } from "./queue";

type Player = Shapes["Me"];

export const LAST_PLAYER = "player";
export const LESSONS_DONE = "lessons";
/** These keys hold clocks, redo lines, chosen ghosts, lessons done, and news of practice games. */
const OF_AN_ACCOUNT = ["game:", "ghost:", LESSONS_DONE, KEPT_AS_PRACTICE];

export const accountOf = (player: Player): Owner => (player.is_guest ? null : player.id);

export const lastPlayer = (storage: SharedStorage) => storage.load<Player>(LAST_PLAYER);

export function forgetPlayer(storage: SharedStorage): void {
  for (const key of OF_AN_ACCOUNT.flatMap(storage.keys)) storage.store(key, null);
}

/** Erases what was kept for anyone else, but for unsent games, which wait for their player. */
export function rememberPlayer(storage: SharedStorage, player: Player): void {
  const last = lastPlayer(storage);
  // A first game makes a guest, whose id only a later page learns.
  const isSame =
    player.id !== null && (last?.id === null ? player.is_guest : last?.id === player.id);
  if (!isSame) forgetCopies(storage);
  if (!isSame && last?.name) forgetPlayer(storage);
  // The question about a guest's games cannot be answered with no server.
  storage.store(LAST_PLAYER, { ...player, guest_games: false });
}
