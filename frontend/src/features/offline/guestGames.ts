/** A guest may have games that are still unsent when an account signs in. */

import { api, call } from "../../net/api";
import type { Game } from "../../net/types";
import { owner } from "../../session/browser";
import { withUnsent } from "../../session/local";
import { gamesWithQueues } from "../../session/queue";
import { claimStarts, gameOf, unclaimedStarts } from "../../session/starts";
import { browserStorage as storage } from "../../ui/storage";

/** The server takes no more in one request. */
const MOST_UNSENT = 50;

/** Returns the guest's games that were dealt offline, the newest first. */
export const unsentGuestGames = (): Game[] =>
  unclaimedStarts(storage, owner())
    .map((start) => withUnsent(storage, null, gameOf(start)))
    .reverse();

/** Returns the server's list, with the games and the moves that it does not have yet. */
export async function latestGuestGames() {
  const dealtHere = unsentGuestGames();
  const unsent = gamesWithQueues(storage, null).slice(0, MOST_UNSENT).join();
  const params = { query: { unsent } };
  const saved = await call(api.GET("/api/v1/me/guest-games/latest/", { params }));
  // The server may have a game whose start was never answered.
  const others = saved.results.filter((game) => !dealtHere.some(({ id }) => id === game.id));
  return {
    count: dealtHere.length + others.length + saved.count - saved.results.length,
    results: [...dealtHere, ...others.map((game) => withUnsent(storage, null, game))],
  };
}

export const claimUnsentGuestGames = (isOwn: boolean): void => claimStarts(storage, owner(), isOwn);
