import { Problem } from "../net/api";
import type { Batch } from "../net/types";
import type { SharedStorage } from "../ui/storage";
import { gamesWithQueues, type Owner, UnsentQueue } from "./queue";
import { isFinished } from "./sender";

interface Options {
  storage: SharedStorage;
  owner: Owner;
  post(game: string, actions: Batch): Promise<unknown>;
  /** Whether to leave a game's queue to its own table. */
  skip?(game: string): boolean;
}

/** Sends what was left unsent, such as a win made in a tunnel. Gives how many games it saved. */
export async function sendLeftovers({ storage, owner, post, skip }: Options): Promise<number> {
  let saved = 0;
  for (const game of gamesWithQueues(storage, owner)) {
    const queue = new UnsentQueue(storage, owner, game);
    const waiting = queue.waiting.peek();
    if (!waiting || skip?.(game)) continue;
    try {
      await post(game, waiting);
      queue.confirm(waiting);
      saved++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // Any other stays: its own table will try again, and can say what became of it.
      if (error.code === "game_over" || (error.game && isFinished(error.game))) queue.drop(waiting);
    }
  }
  return saved;
}
