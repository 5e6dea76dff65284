/** History's filters and page live in its address, so that Back and a reload return to them. */

import type { Game } from "../../net/types";

export const CHOICES = {
  kind: {
    label: "Kind",
    options: {
      daily: "Daily",
      casual: "Casual",
      race: "Race",
      climb: "Climb",
      practice: "Practice",
    },
  },
  status: {
    label: "Result",
    options: { won: "Won", playing: "In play", abandoned: "Left unfinished", resigned: "Resigned" },
  },
};
export const DATES = { since: "From", until: "To" };

export interface Filters {
  kind?: Game["kind"];
  status?: Game["status"] | "resigned";
  since?: string;
  until?: string;
}

export interface HistoryView {
  filters: Filters;
  cursors: string[];
}

function isFilter([key, value]: [string, string]): boolean {
  if (key === "kind" || key === "status") return Object.hasOwn(CHOICES[key].options, value);
  return Object.hasOwn(DATES, key) && /^\d{4}-\d\d-\d\d$/.test(value);
}

export function viewAt({ search, hash }: { search: string; hash: string }): HistoryView {
  const filters = Object.fromEntries([...new URLSearchParams(search)].filter(isFilter));
  return { filters, cursors: new URLSearchParams(hash.slice(1)).getAll("cursor") };
}

/** Cursors go in the fragment, as a long trail is more than a proxy takes in a request. */
export function addressOf({ filters, cursors }: HistoryView): string {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  // The router does not notice a change to the fragment alone.
  if (cursors.length) query.set("page", String(cursors.length + 1));
  const trail = new URLSearchParams(cursors.map((cursor) => ["cursor", cursor]));
  return `/history${String(query) && `?${query}`}${String(trail) && `#${trail}`}`;
}

/** When a day began on this device's clock, by the offset of that day and not of today. */
function localMidnight(date: string, daysLater = 0): string {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  // A year that is half typed, such as 0202, is outside what the server takes.
  return new Date(Math.min(Math.max(year, 1970), 8000), month - 1, day + daysLater).toISOString();
}

export function queryFor({ filters: { kind, status, since, until }, cursors }: HistoryView) {
  return {
    kind,
    status: status === "resigned" ? "abandoned" : status,
    final: status ? status === "resigned" : undefined,
    started_from: since && localMidnight(since),
    started_before: until && localMidnight(until, 1),
    with_practice: true,
    moved: true,
    cursor: cursors.at(-1),
  };
}
