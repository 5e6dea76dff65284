/** Proved deals that this browser keeps, for a winnable deal with no server. */

import { api, call, Problem } from "../../net/api";
import type { Level, Shapes } from "../../net/types";
import { load, store } from "../../ui/storage";

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

const KEY = "pocket";
/** Of a level. The server gives ten. */
const LOW = 5;

type ProvedDeal = Shapes["ProvedDeal"];

function pocketed(level?: Level | null): ProvedDeal[] {
  const deals = load<ProvedDeal[]>(KEY);
  return Array.isArray(deals) ? deals.filter((each) => !level || each.level === level) : [];
}

export async function fillPocket(): Promise<void> {
  if (LEVELS.every((level) => pocketed(level).length >= LOW)) return;
  store(KEY, (await call(api.GET("/api/v1/me/pocket/"))).results);
}

export function pickFromPocket(level?: Level | null): ProvedDeal {
  const deals = pocketed(level);
  const picked = deals[Math.floor(Math.random() * deals.length)];
  if (picked) return picked;
  const what = level ? `${level} deal` : "winnable deal";
  const detail = `No ${what} is left on this device, and more need a connection. Other deals still work.`;
  throw new Problem({ code: "pocket_empty", detail });
}

/** For any deal that is played, since the server may give one that is also here. */
export function takeFromPocket(deal: string | null): void {
  const others = pocketed().filter((each) => each.deal !== deal);
  store(KEY, others);
}
