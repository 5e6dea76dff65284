/** This browser keeps an unfinished game's clock, pause and redo, and a copy of the game. */

import type { Game } from "../net/types";
import type { Move } from "../rules/moves";
import { type SharedStorage, SharedValue } from "../ui/storage";
import { isFinished } from "./sender";

/** A game may be finished on another device, or never, so only the last opened are kept. */
export const MOST_GAMES_KEPT = 30;

// Each value has a key, so that one tab's write cannot undo another's.
const keyOf = (game: string, name = "") => `game:${game}:${name}`;

function forget(storage: SharedStorage, game: string): void {
  for (const key of storage.keys(keyOf(game))) storage.store(key, null);
}

/** Games that were left go first, so that a run of puzzles does not push out one in play. */
function forgetOldest(storage: SharedStorage, current: string): void {
  const games = new Set(storage.keys("game:").map((key) => key.split(":")[1] ?? ""));
  const opened = (game: string) => storage.load<number>(keyOf(game, "opened")) ?? 0;
  const copies = allCopies(storage).filter(({ id }) => id !== current);
  const left = new Set(copies.filter(({ status }) => status === "abandoned").map(({ id }) => id));
  const dearestFirst = [...games].sort(
    (one, other) => Number(left.has(one)) - Number(left.has(other)) || opened(other) - opened(one),
  );
  for (const game of dearestFirst.slice(MOST_GAMES_KEPT)) forget(storage, game);
}

const copyKeys = (storage: SharedStorage) =>
  storage.keys("game:").filter((key) => key.endsWith(":copy"));

/**
 * Returns the server's last word on each game, from which a table opens while the server is away.
 */
export const allCopies = (storage: SharedStorage): Game[] =>
  copyKeys(storage)
    .map((key) => storage.load<Game>(key))
    .filter((game): game is Game => Array.isArray(game?.line));

export function keepCopy(storage: SharedStorage, game: Game): void {
  const [key, opened] = [keyOf(game.id, "copy"), keyOf(game.id, "opened")];
  if (!game.mine || isFinished(game)) forget(storage, game.id);
  // Answers can cross.
  else if (game.seq >= (storage.load<Game>(key)?.seq ?? 0)) {
    storage.store(key, game);
    if (!storage.load(opened)) storage.store(opened, Date.parse(game.acted_at));
  }
}

/** Notes that the server has abandoned these games. */
export function markLeft(storage: SharedStorage, isLeft: (game: Game) => boolean): void {
  for (const game of allCopies(storage)) {
    if (game.status === "playing" && isLeft(game)) {
      keepCopy(storage, { ...game, status: "abandoned" });
    }
  }
}

export function forgetCopies(storage: SharedStorage): void {
  for (const key of copyKeys(storage)) storage.store(key, null);
}

export class KeptState {
  /** This is the furthest that any tab's clock has got. */
  readonly playedMs;
  readonly isPaused;
  /** This is the longest line played that begins with the moves now on the table. */
  readonly redoLine;

  constructor(
    private readonly storage: SharedStorage,
    private readonly game: string,
    now: number,
    until: AbortSignal,
  ) {
    this.playedMs = new SharedValue<number>(storage, keyOf(game, "clock"), until);
    this.isPaused = new SharedValue<boolean>(storage, keyOf(game, "paused"), until);
    this.redoLine = new SharedValue<Move[]>(storage, keyOf(game, "redo"), until);

    storage.store(keyOf(game, "opened"), now);
    forgetOldest(storage, game);
  }

  forget(): void {
    forget(this.storage, this.game);
  }
}
