/** History's filters and page live in its address, so that Back and a reload return to them. */

import type { Game } from "../../net/types";
import { cursorsAt } from "../../ui/address";
import { allWays } from "../../ways/registry";
import { phrase, t } from "../../words/messages";

const STATUSES = {
  won: phrase("Won"),
  playing: phrase("In play"),
  abandoned: phrase("Left unfinished"),
  resigned: phrase("Resigned"),
};
const SORTS = {
  fastest: phrase("Fastest"),
  nearest_par: phrase("Nearest to par"),
  most_accurate: phrase("Most accurate"),
  least_accurate: phrase("Least accurate"),
};
/** These are offered among the kinds, though no way to play stands behind them. */
const SELECTIONS = {
  worth: phrase("Worth reviewing"),
  sent: phrase("Challenges sent"),
  received: phrase("Challenges received"),
};
export const DATES = { since: phrase("From"), until: phrase("To") };

export const statusName = (status: Game["status"]): string => t(STATUSES[status]);

/** Returns the filters that are chosen from a list. */
export function choices() {
  const kinds = allWays().flatMap(({ kind, name }) => (name ? [[kind, name] as const] : []));
  const { worth, ...challenges } = SELECTIONS;
  return {
    kind: {
      label: t("Show"),
      usual: t("All games"),
      options: { worth, ...Object.fromEntries(kinds), ...challenges },
    },
    sort: { label: t("Order"), usual: t("Newest"), options: SORTS },
    status: { label: t("Result"), usual: t("Any"), options: STATUSES },
  };
}

export interface Filters {
  kind?: Game["kind"];
  sort?: keyof typeof SORTS;
  status?: Game["status"] | "resigned";
  since?: string;
  until?: string;
}

interface HistoryView {
  filters: Filters;
  cursors: string[];
}

function isFilter([key, value]: [string, string]): boolean {
  if (key === "kind" || key === "sort" || key === "status") {
    return Object.hasOwn(choices()[key].options, value);
  }
  return Object.hasOwn(DATES, key) && /^\d{4}-\d\d-\d\d$/.test(value);
}

export function viewAt(address: URL | Location): HistoryView {
  const filters = Object.fromEntries([...new URLSearchParams(address.search)].filter(isFilter));
  return { filters, cursors: cursorsAt(address) };
}

/** Returns when a day began on this device's clock, by the offset of that day and not of today. */
function localMidnight(date: string, daysLater = 0): string {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  // A year that is half typed, such as 0202, is outside what the server takes.
  return new Date(Math.min(Math.max(year, 1970), 8000), month - 1, day + daysLater).toISOString();
}

export function queryFor({ filters: { kind, sort, status, since, until }, cursors }: HistoryView) {
  const challenge = (["sent", "received"] as const).find((side) => side === kind);
  return {
    kind: kind && !Object.hasOwn(SELECTIONS, kind) ? kind : undefined,
    worth_reviewing: kind === "worth",
    challenge,
    sort,
    status: status === "resigned" ? "abandoned" : status,
    final: status ? status === "resigned" : undefined,
    started_from: since && localMidnight(since),
    started_before: until && localMidnight(until, 1),
    with_practice: true,
    // A challenge that was taken up is listed before its first move.
    moved: !challenge,
    cursor: cursors.at(-1),
  };
}
