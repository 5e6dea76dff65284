/**
 * A page's tab, day, order and page number live in its address, so that Back, a reload and a link
 * return to them. A change replaces the address, so Back still leaves the page in one step.
 */

import { useLocation } from "preact-iso";

type Address = Pick<URL, "pathname" | "search" | "hash">;

/** A value that is empty or undefined leaves the address. */
export type Changes = Record<string, string | undefined>;

export const cursorsAt = ({ hash }: Address): string[] =>
  new URLSearchParams(hash.slice(1)).getAll("cursor");

/** Cursors go in the fragment, as a long trail is more than a proxy takes in a request. */
export function changed(address: Address, changes: Changes, cursors = cursorsAt(address)): string {
  // The router does not notice a change to the fragment alone.
  const page = cursors.length ? String(cursors.length + 1) : undefined;
  const values = { ...Object.fromEntries(new URLSearchParams(address.search)), ...changes, page };
  const kept = Object.entries(values).filter((entry): entry is [string, string] => !!entry[1]);
  const query = String(new URLSearchParams(kept));
  const trail = String(new URLSearchParams(cursors.map((cursor) => ["cursor", cursor])));
  return `${address.pathname}${query && `?${query}`}${trail && `#${trail}`}`;
}

/** Gives the text back if it is a real date, in a year that the server takes. */
export const asDate = (text = ""): string | undefined =>
  /^[2-8]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)
    ? text
    : undefined;

/** Give `change` no cursors to stay on the page of a list, or `[]` to go back to its first. */
export function useAddress() {
  const { query, route } = useLocation();
  const change = (changes: Changes, cursors?: string[]) =>
    route(changed(location, changes, cursors), true);
  return { query, change };
}

/** Gives the option that the address names, or else the first. */
export function useChoice<T extends string>(
  name: string,
  options: [T, string][],
): [T, (option: T, cursors?: string[]) => void] {
  const { query, change } = useAddress();
  const usual = options[0]?.[0] as T;
  return [
    options.find(([option]) => option === query[name])?.[0] ?? usual,
    (option, cursors) => change({ [name]: option === usual ? undefined : option }, cursors),
  ];
}

export function useMonth(): [string | undefined, (month: string) => void] {
  const { query, change } = useAddress();
  return [asDate(`${query.month}-01`) && query.month, (month) => change({ month })];
}

/** Gives the cursors that led to this page of a list. An address has room for one such list. */
export function useCursors(): [string[], (cursors: string[]) => void] {
  const { change } = useAddress();
  return [cursorsAt(location), (cursors) => change({}, cursors)];
}
