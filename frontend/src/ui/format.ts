import { hasUsualCells, USUAL_CELLS } from "../rules/piles";

const two = (value: number) => String(value).padStart(2, "0");

export function clock(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const days = Math.floor(seconds / 86_400);
  if (days > 1) return count(days, "day"); // The server's clock runs on while a climb rests.
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${front}:${two(seconds % 60)}`;
}

/** With tenths, where they decide a rank. */
export const clockWithTenths = (ms: number): string => `${clock(ms)}.${Math.floor(ms / 100) % 10}`;

const NUMBERS = new Intl.NumberFormat("en");

export const numeral = (amount: number): string => NUMBERS.format(amount);

export const count = (amount: number, noun: string): string =>
  `${numeral(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** To follow a noun, such as " with 2 cells". The usual four go without saying. */
export const withCells = (cells: number): string =>
  cells === USUAL_CELLS ? "" : ` with ${cells ? count(cells, "cell") : "no cells"}`;

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A daily's date, which is the same in every time zone. */
export function dayName(date: string, style: "long" | "short" = "long"): string {
  const weekday = style === "long" ? style : undefined;
  const options = { weekday, day: "numeric", month: style, timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString("en-GB", options);
}

export const monthName = (date: string): string =>
  new Date(date).toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

export const DAY_MS = 86_400_000;

export function shiftDay(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export const localTime = (moment: string): string =>
  new Date(moment).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });

export const localDay = (moment: string): string =>
  new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium" });

export const dayAndTime = (moment: string): string => `${localDay(moment)}, ${localTime(moment)}`;

export function againstPar(moves: number, par: number): string {
  const over = moves - par;
  return over ? `${Math.abs(over)} ${over > 0 ? "over" : "under"} par` : "level with par";
}

/** A deal's id from what a person typed or pasted, such as `#1,234` or `Game #617`. */
export function dealId(typed: string, microsoft: boolean): string | null {
  const name = /^((?:ms-?|microsoft|freecell|game|deal|number|no\.|[#:]){0,6})(\d{1,12})$/i;
  const match = name.exec(typed.replace(/[\s,]/g, ""));
  // "FreeCell Game #617" is the title of Microsoft's window. Our own word is "deal".
  const isMicrosofts = microsoft || /ms|microsoft|freecell|game/i.test(match?.[1] ?? "");
  return match && `${isMicrosofts ? "ms-" : ""}${Number(match[2])}`;
}

interface Titled {
  kind: string;
  deal: string | null;
  daily: string | null;
  start: { cells: unknown[] };
}

export function gameTitle({ kind, deal, daily, start }: Titled): string {
  if (daily) return `Daily, ${dayName(daily, "short")}`;
  const cells = hasUsualCells(start) ? "" : ` (${count(start.cells.length, "cell")})`;
  if (kind === "puzzle") return "Puzzle";
  if (kind === "climb") return `Climb deal ${deal ?? "(secret)"}`;
  if (kind === "race") return `Race deal ${deal ?? "(secret)"}${cells}`;
  if (kind === "practice") return `Practice ${deal ?? "position"}${cells}`;
  return `${deal === null ? "Secret deal" : `Deal ${deal}`}${cells}`;
}
