/** Proved deals that this browser keeps, for a winnable deal with no server. */

import { api, call, Problem, whyAway } from "../../net/api";
import type { Game, Level, Shapes } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";
import { withCells } from "../../ui/format";
import { load, store } from "../../ui/storage";

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

const KEY = "pocket";
const FEWER_CELLS = [0, 1, 2, 3];
/** Of a level, or a count of fewer cells. The server gives ten. */
const LOW = 5;

type ProvedDeal = Shapes["ProvedDeal"];

function everyDeal(): ProvedDeal[] {
  const deals = load<ProvedDeal[]>(KEY);
  return Array.isArray(deals) ? deals : [];
}

const pocketed = (cells: number, level?: Level | null): ProvedDeal[] =>
  everyDeal().filter((each) => each.cells === cells && (!level || each.level === level));

export async function fillPocket(): Promise<void> {
  const kinds = [
    ...LEVELS.map((level) => pocketed(USUAL_CELLS, level)),
    ...FEWER_CELLS.map((cells) => pocketed(cells)),
  ];
  if (kinds.every((deals) => deals.length >= LOW)) return;
  store(KEY, (await call(api.GET("/api/v1/me/pocket/"))).results);
}

export function pickFromPocket({ cells = USUAL_CELLS, level }: Shapes["NewGame"]): ProvedDeal {
  const deals = pocketed(cells, level);
  const picked = deals[Math.floor(Math.random() * deals.length)];
  if (picked) return picked;
  if (whyAway.peek().code !== "offline") throw whyAway.peek();
  const what = level ? `${level} deal` : `winnable deal${withCells(cells)}`;
  const detail = `No ${what} is left on this device, and more need a connection. Other deals still work.`;
  throw new Problem({ code: "pocket_empty", detail });
}

/** For any deal that is played, since the server may give one that is also here. */
export function takeFromPocket(game: Game): void {
  const others = everyDeal().filter(
    ({ deal, cells }) => deal !== game.deal || cells !== cellCount(game),
  );
  store(KEY, others);
}
