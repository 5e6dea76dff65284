/** This browser keeps some proved deals, so that it can give a winnable one with no server. */

import { api, call, Problem, whyAway } from "../../net/api";
import type { Game, Level, Shapes } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";
import { load, store } from "../../ui/storage";
import { cellsWord, levelWord } from "../../words/games";
import { sentences, t } from "../../words/messages";

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

const KEY = "pocket";
const FEWER_CELLS = [0, 1, 2, 3];
/** The deals are refilled when a level or a count of cells has fewer. The server gives ten. */
const LOW = 5;

type ProvedDeal = Shapes["ProvedDeal"];

function everyDeal(): ProvedDeal[] {
  const deals = load<ProvedDeal[]>(KEY);
  return Array.isArray(deals) ? deals : [];
}

export const dealsWith = (cells: number, level?: Level | null): ProvedDeal[] =>
  everyDeal().filter((each) => each.cells === cells && (!level || each.level === level));

export async function refillOfflineDeals(): Promise<void> {
  const stocks = [
    ...LEVELS.map((level) => dealsWith(USUAL_CELLS, level)),
    ...FEWER_CELLS.map((cells) => dealsWith(cells)),
  ];
  if (stocks.every((deals) => deals.length >= LOW)) return;
  store(KEY, (await call(api.GET("/api/v1/me/pocket/"))).results);
}

function noneLeft(cells: number, level?: Level | null): string {
  if (level)
    return t("No {level} deal is left on this device, and more need a connection.", {
      level: levelWord(level),
    });
  return cells === USUAL_CELLS
    ? t("No winnable deal is left on this device, and more need a connection.")
    : t("No winnable deal with {cells} is left on this device, and more need a connection.", {
        cells: cellsWord(cells),
      });
}

export function pickOfflineDeal({ cells = USUAL_CELLS, level }: Shapes["NewGame"]): ProvedDeal {
  const deals = dealsWith(cells, level);
  const picked = deals[Math.floor(Math.random() * deals.length)];
  if (picked) return picked;
  if (whyAway.peek().code !== "offline") throw whyAway.peek();
  const detail = sentences(noneLeft(cells, level), t("Other deals still work."));
  throw new Problem({ code: "no_offline_deal", detail });
}

/** Any deal that is played is dropped, since the server may give one that is also here. */
export function dropOfflineDeal(game: Game): void {
  const others = everyDeal().filter(
    ({ deal, cells }) => deal !== game.deal || cells !== cellCount(game),
  );
  store(KEY, others);
}
