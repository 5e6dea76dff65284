/** A start is a game that this browser dealt by itself, until the server has been told of it. */

import type { Game, Level, Shapes } from "../net/types";
import { layoutOf } from "../rules/deals";
import { settle } from "../rules/moves";
import type { SharedStorage } from "../ui/storage";
import type { Owner } from "./queue";

export interface Start {
  id: string;
  deal: string;
  cells?: number;
  level: Level | null;
  offline: Required<Shapes["Offline"]>;
  /** This orders the starts, since a device's clock can be set back. */
  order: number;
  /** This account said that the guest's game is not its own. */
  declinedBy?: Owner;
}

const PREFIX = "start:";

export function startOf(storage: SharedStorage, game: string): Start | null {
  const start = storage.load<Start>(PREFIX + game);
  return start?.id === game && Array.isArray(start.offline?.leaves) ? start : null;
}

/** Returns every player's starts, the earliest first. */
export const allStarts = (storage: SharedStorage): Start[] =>
  storage
    .keys(PREFIX)
    .flatMap((key) => startOf(storage, key.slice(PREFIX.length)) ?? [])
    .sort((one, other) => one.order - other.order);

export const startsOf = (storage: SharedStorage, owner: Owner): Start[] =>
  allStarts(storage).filter((start) => start.offline.account === owner);

const keepStart = (storage: SharedStorage, start: Start): void =>
  storage.store(PREFIX + start.id, start);

export const dropStart = (storage: SharedStorage, game: string): void =>
  storage.store(PREFIX + game, null);

export function addStart(storage: SharedStorage, unordered: Omit<Start, "order">): Game {
  const start = { ...unordered, order: 1 + (allStarts(storage).at(-1)?.order ?? 0) };
  const game = gameOf(start);
  keepStart(storage, start);
  return game;
}

/** Returns what the server will answer when it is told. */
export function gameOf({ id, deal, cells, level, offline: { started_at } }: Start): Game {
  const start = layoutOf(deal, cells);
  return {
    ...{ id, deal, level, start, started_at, acted_at: started_at, position: settle(start) },
    ...{ kind: "casual", status: "playing", mine: true, player: "" },
    ...{ line: [], seq: 0, moves: 0, elapsed_ms: 0, played_ms: 0 },
    ...{ final: false, assisted: false, shared: false, par_proved: false, perfect: false },
    ...{ daily: null, standing: null, par: null, accuracy: null },
    terms: { clock: "player", help: "free", undo: true, ends_at: null, in_statistics: true },
  };
}

/** Returns a guest's games that an account has not been asked about. */
export const unclaimedStarts = (storage: SharedStorage, account: Owner): Start[] =>
  startsOf(storage, null).filter((start) => account !== null && start.declinedBy !== account);

export function claimStarts(storage: SharedStorage, account: Owner, isOwn: boolean): void {
  for (const start of unclaimedStarts(storage, account)) {
    const change = isOwn ? { offline: { ...start.offline, account } } : { declinedBy: account };
    keepStart(storage, { ...start, ...change });
  }
}
