/** Actions that the server has not confirmed, kept through a reload for each player and game. */

import { load, store, storedKeys } from "../ui/storage";
import { Problem } from "./api";
import { postActions } from "./games";
import { me } from "./me";
import type { Action } from "./types";

export const BATCH = 500;

export interface Queue {
  /** How many actions were logged before these. It never changes for a given action. */
  seq: number;
  actions: Action[];
}

const GUEST = "queue:guest:";
const ownPrefix = () => (me.value.is_guest ? GUEST : `queue:${me.value.id}:`);

export class StoredQueue {
  private readonly key: string;
  private written = "null";

  /** For a game that the server says is this player's. It may be from their time as a guest. */
  constructor(game: string) {
    this.key = load(GUEST + game) ? GUEST + game : ownPrefix() + game;
  }

  read(): Queue | null {
    const queue = load<Queue>(this.key);
    this.written = JSON.stringify(queue);
    return Array.isArray(queue?.actions) ? queue : null;
  }

  write(queue: Queue): void {
    const kept = queue.actions.length ? queue : null;
    // An empty queue here must not wipe out one that another tab is still trying to send.
    if (kept || JSON.stringify(load(this.key)) === this.written) store(this.key, kept);
    this.written = JSON.stringify(kept);
  }
}

/** Sends any number of actions over HTTP. */
export async function postAll(game: string, { seq, actions }: Queue): Promise<void> {
  for (let sent = 0; sent < actions.length; sent += BATCH) {
    await postActions(game, seq + sent, actions.slice(sent, sent + BATCH));
  }
}

/** Sends what earlier visits left unsent, such as a win made in a tunnel. Gives how many games. */
export async function sendLeftovers(): Promise<number> {
  const keys = new Set([...storedKeys(ownPrefix()), ...storedKeys(GUEST)]);
  let saved = 0;
  for (const game of [...keys].map((key) => key.slice(key.lastIndexOf(":") + 1))) {
    const stored = new StoredQueue(game);
    const queue = stored.read();
    if (!queue || location.pathname.includes(`/play/${game}`)) continue;
    try {
      await postAll(game, queue);
      stored.write({ seq: 0, actions: [] });
      saved++;
    } catch (error) {
      // It stays: its own page will try again, and can say what became of it.
      if (!(error instanceof Problem)) throw error;
    }
  }
  return saved;
}
