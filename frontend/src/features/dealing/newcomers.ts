/** Until a first win, a new deal is an easy one, unless the player has chosen otherwise. */

import { unlessAway } from "../../net/api";
import { fetchStatistics } from "../../net/games";
import { me } from "../../net/me";
import type { Game, Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { chosen, preferences } from "../../ui/preferences";
import { dealGame, type InPlay } from "../offline/games";
import { dealsWith } from "../offline/offlineDeals";

let hasWon = false;
let hasDealt = false;

const hasMadeNoChoice = (): boolean =>
  chosen.value?.winnable === undefined && preferences.value.cells === USUAL_CELLS;

async function isNewcomer({ isLocal }: InPlay): Promise<boolean> {
  if (hasWon) return false;
  const isFirstDeal = me.value.id === null && !hasDealt;
  hasDealt = true;
  if (isFirstDeal) return true;
  const figures = isLocal ? null : await unlessAway(() => fetchStatistics(USUAL_CELLS));
  hasWon = Boolean(figures?.won);
  return figures?.won === 0;
}

/** A deal whose number is chosen here is the same whether or not its request arrives. */
function easyDeal(): Shapes["NewGame"] {
  const [known] = dealsWith(USUAL_CELLS, "easy");
  return known ? { deal: known.deal } : { pick: "winnable", level: "easy" };
}

/** Returns null for anyone else, and when no easy deal can be had. Any deal will then do. */
export async function dealForNewcomer(leaving: InPlay): Promise<Game | null> {
  if (!hasMadeNoChoice()) return null;
  try {
    const wish = { ...easyDeal(), cells: USUAL_CELLS };
    return (await isNewcomer(leaving)) ? await dealGame(wish, leaving) : null;
  } catch {
    return null;
  }
}
