/**
 * Brings what releases 1.0 and 2.0 stored into today's keys and shapes, before anything reads them.
 * Each step leaves nothing for itself to do again, so the whole is safe to run at every start.
 */

import type { Shapes } from "../net/types";
import type { SharedStorage } from "../ui/storage";
import { accountOf, lastPlayer } from "./lastPlayer";

/** Release 1.0 kept one clock, for the game last played. */
function moveClock({ load, store }: SharedStorage): void {
  const old = load<{ game: string; ms: number }>("clock");
  if (!old) return;
  const [clock, opened] = [`game:${old.game}:clock`, `game:${old.game}:opened`];
  store(clock, Math.max(old.ms, load<number>(clock) ?? 0));
  store(opened, load(opened) ?? Date.now());
  store("clock", null);
}

/** Both releases called the choice of a ghost a race. */
function moveGhosts({ load, store, keys }: SharedStorage): void {
  for (const old of keys("race:")) {
    const { race: choice, ...rest } = load<{ race?: unknown }>(old) ?? {};
    const key = old.replace("race:", "ghost:");
    store(key, load(key) ?? { ...rest, choice });
    store(old, null);
  }
}

/** Neither release kept a guest's settings apart from an account's. */
function nameSettingsOwner(storage: SharedStorage, player: Shapes["Me"]): void {
  const { load, store } = storage;
  if (load("preferences:aside:guest")) return;
  if (lastPlayer(storage)?.is_guest) {
    // Release 2.0 kept an account's copy while a guest played on.
    store("preferences:account", { id: null, preferences: {} });
  } else if (!load("preferences:account")) {
    // Release 1.0 did not say whose the settings were, so they fill the gaps of whoever is here.
    store("preferences", { ...load<object>("preferences"), ...player.preferences });
    store("preferences:account", { id: accountOf(player), preferences: player.preferences });
  }
  store("preferences:aside:guest", {});
}

/** `player` is whom the page names. Call this before that player is remembered as the last. */
export function migrateStorage(storage: SharedStorage, player: Shapes["Me"]): void {
  moveClock(storage);
  moveGhosts(storage);
  nameSettingsOwner(storage, player);
}
