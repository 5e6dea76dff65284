/** Unsent actions are overtaken when their game moves on or ends elsewhere, and so refuses them. */

import { Problem } from "../net/api";
import { MOST_IN_A_BATCH } from "../net/games";
import type { Batch, Game } from "../net/types";
import { isMove } from "../rules/log";
import type { SharedStorage } from "../ui/storage";
import { allCopies } from "./kept";
import { actionsAhead, type Owner, type UnsentQueue } from "./queue";

export const OVERTAKEN = "overtaken:";
export const KEPT_AS_PRACTICE = "practice:";
/** A secret deal is refused for hours, and need not be offered with every new game. */
const RETRY_MS = 60_000;

export interface Overtaken extends Batch {
  key: string;
  owner: Owner;
  game: string;
  /** This is the practice game's seq after the first batch, if more batches follow. */
  restSeq?: number;
  refusal?: { code: string; message: string; at: number };
}

export interface Server {
  keepUnsent(game: string, actions: Batch): Promise<Game>;
  post(game: string, actions: Batch): Promise<Game>;
}

const allUnder = <T>(storage: SharedStorage, prefix: string): T[] =>
  storage.keys(prefix).flatMap((key) => storage.load<T>(key) ?? []);

export const allOvertaken = (storage: SharedStorage): Overtaken[] =>
  allUnder<Overtaken>(storage, OVERTAKEN).filter(({ actions }) => Array.isArray(actions));

/**
 * Returns the practice games that were made of overtaken actions, until the player has seen them.
 */
export const keptAsPractice = (storage: SharedStorage): Game[] =>
  allUnder<Game>(storage, KEPT_AS_PRACTICE).filter(({ start }) => start);

export const isTooLate = ({ code }: Problem): boolean =>
  code === "out_of_sync" || code === "game_over";

/** A server that was restored from a backup lacks the moves before the queue, so they go too. */
function fromTheDeal(storage: SharedStorage, game: string, unsent: Batch): Batch {
  const copy = allCopies(storage).find(({ id, seq }) => id === game && seq >= unsent.seq);
  if (!copy) return unsent;
  const before = copy.line.map((move) => ({ do: move, at: 0 }));
  return { seq: 0, actions: [...before, ...actionsAhead(unsent, copy)] };
}

/** Empties the queue that `sent` came from. Returns the key that its moves wait under, if any. */
export function setAside(storage: SharedStorage, queue: UnsentQueue, sent: Batch, latest?: Game) {
  const { owner, game } = queue;
  const unsent = queue.holding(sent);
  let key: string | undefined;
  if (unsent?.actions.some((action) => isMove(action.do))) {
    const isRestored = latest && latest.seq < unsent.seq;
    const { seq, actions } = isRestored ? fromTheDeal(storage, game, unsent) : unsent;
    key = `${OVERTAKEN}${game}:${unsent.seq}:${unsent.actions[0]?.at}`;
    storage.store(key, { key, owner, game, seq, actions } satisfies Overtaken);
  }
  queue.drop(sent);
  return key;
}

async function send(storage: SharedStorage, server: Server, overtaken: Overtaken): Promise<void> {
  const { key, game, seq, actions } = overtaken;
  const kept = await server.keepUnsent(game, { seq, actions: actions.slice(0, MOST_IN_A_BATCH) });
  const rest = actions.slice(MOST_IN_A_BATCH);
  if (rest.length && kept.id === game) {
    // The game's own log has the first batch.
    return send(storage, server, { ...overtaken, seq: seq + MOST_IN_A_BATCH, actions: rest });
  }
  if (rest.length) {
    overtaken.restSeq ??= kept.seq;
    storage.store(key, overtaken);
    await server.post(kept.id, { seq: overtaken.restSeq, actions: rest });
  }
  if (kept.id !== game) storage.store(KEPT_AS_PRACTICE + kept.id, kept);
  storage.store(key, null);
}

/** Has the server keep overtaken actions as practice, and returns how many games it made. */
export async function sendOvertaken(storage: SharedStorage, owner: Owner, server: Server) {
  let saved = 0;
  for (const { key, refusal, ...each } of allOvertaken(storage)) {
    // A guest's game may have become the account's.
    if (each.owner !== owner && each.owner !== null) continue;
    if (refusal && Math.abs(Date.now() - refusal.at) < RETRY_MS) continue;
    try {
      await send(storage, server, { key, ...each });
      saved++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.isPassing) break;
      const [{ code, message }, stored] = [error, storage.load<Overtaken>(key)];
      if (stored) storage.store(key, { ...stored, refusal: { code, message, at: Date.now() } });
    }
  }
  return saved;
}
