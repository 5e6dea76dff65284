/** Finds a game's way to play. `app/ways.ts` registers them all. */

import type { Game } from "../net/types";
import { t } from "../words/messages";
import { dealTitle } from "./titles";
import type { Way } from "./way";

const ways = new Map<string, Way>();

export function registerWay(way: Way): void {
  if (ways.has(way.kind)) throw new Error(`A way to play is already registered as ${way.kind}.`);
  ways.set(way.kind, way);
}

/** Returns the ways in the order of their registration. */
export const allWays = (): Way[] => [...ways.values()];

/** A kind that this release does not know is played as a plain game. */
export const wayOf = ({ kind }: Game): Way => ways.get(kind) ?? { kind, title: dealTitle };

/** Returns a game's title as a label, such as "Deal 617". */
export const gameTitle = (game: Game): string => t("{title}", { title: wayOf(game).title(game) });
