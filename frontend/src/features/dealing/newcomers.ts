/** Until a first win, a new deal is an easy one, unless the player has chosen otherwise. */

import { unlessAway } from "../../net/api";
import { fetchStatistics } from "../../net/games";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { chosen, preferences } from "../../ui/preferences";
import { dealGame, type InPlay } from "../offline/games";

let hasWon = false;
let hasDealt = false;

const hasMadeNoChoice = (): boolean =>
  chosen.value?.winnable === undefined && preferences.value.cells === USUAL_CELLS;

async function isNewcomer(): Promise<boolean> {
  if (hasWon) return false;
  const isFirstDeal = me.value.id === null && !hasDealt;
  hasDealt = true;
  if (isFirstDeal) return true;
  const figures = await unlessAway(() => fetchStatistics(USUAL_CELLS));
  hasWon = Boolean(figures?.won);
  return figures?.won === 0;
}

/** Returns null for anyone else, and when no easy deal can be had. Any deal will then do. */
export async function dealForNewcomer(leaving: InPlay): Promise<Game | null> {
  if (leaving.isLocal || !hasMadeNoChoice()) return null;
  try {
    const wish = { pick: "winnable", level: "easy", cells: USUAL_CELLS } as const;
    return (await isNewcomer()) ? await dealGame(wish, leaving) : null;
  } catch {
    return null;
  }
}
