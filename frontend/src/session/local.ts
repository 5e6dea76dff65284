/** These functions tell of the player's games with no server. */

import type { Game } from "../net/types";
import { advance, firstStep, follow, isMove } from "../rules/log";
import { IllegalMove } from "../rules/moves";
import { isWon } from "../rules/piles";
import type { SharedStorage } from "../ui/storage";
import { allCopies } from "./kept";
import { actionsAhead, type Owner, UnsentQueue } from "./queue";
import { gameOf, startsOf } from "./starts";

/**
 * Returns the games that a table can open. One that was left for another waits for the server,
 * which must count that loss before any later move.
 */
export function localGames(storage: SharedStorage, owner: Owner): Game[] {
  const starts = startsOf(storage, owner);
  const left = starts.flatMap((start) => start.offline.leaves);
  return [...allCopies(storage), ...starts.map(gameOf)].filter(({ id }) => !left.includes(id));
}

/** Returns the game as its unsent actions leave it. That is enough for a list, but not a table. */
export function withUnsent(storage: SharedStorage, owner: Owner, game: Game): Game {
  const ahead = actionsAhead(new UnsentQueue(storage, owner, game.id).sync(), game);
  const [last, done] = [ahead.at(-1), ahead.map((action) => action.do)];
  if (!last) return game;
  try {
    const { position } = done.reduce(advance, follow(firstStep(game.start), game.line));
    const moves = game.moves + done.filter(isMove).length;
    return { ...game, moves, elapsed_ms: last.at, status: isWon(position) ? "won" : game.status };
  } catch (error) {
    if (error instanceof IllegalMove) return game;
    throw error;
  }
}

/** Returns the unfinished games of any kind, the last played first. */
export const localGamesInPlay = (storage: SharedStorage, owner: Owner): Game[] =>
  localGames(storage, owner)
    .map((game) => withUnsent(storage, owner, game))
    .filter((game) => game.status === "playing")
    .sort((one, other) => Date.parse(other.acted_at) - Date.parse(one.acted_at));
