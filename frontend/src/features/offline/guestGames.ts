/** Games that a guest dealt offline, and that were still unsent when an account signed in. */

import type { Game } from "../../net/types";
import { owner } from "../../session/browser";
import { withUnsent } from "../../session/local";
import { claimStarts, gameOf, unclaimedStarts } from "../../session/starts";
import { browserStorage as storage } from "../../ui/storage";

/** The newest first. */
export const unsentGuestGames = (): Game[] =>
  unclaimedStarts(storage, owner())
    .map((start) => withUnsent(storage, null, gameOf(start)))
    .reverse();

export const claimUnsentGuestGames = (isOwn: boolean): void => claimStarts(storage, owner(), isOwn);
