import { locale, t } from "../words/messages";

const two = (value: number) => String(value).padStart(2, "0");

export const DAY_MS = 86_400_000;
/** A longer time is told in days. The server's clock runs on while a climb rests. */
const LONGEST_CLOCK_MS = 2 * DAY_MS;
/** A clock stands in any sentence, and the short unit has no grammatical case to get wrong. */
const SHORT_DAYS = { style: "unit", unit: "day", unitDisplay: "short" } as const;

export function clock(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (ms >= LONGEST_CLOCK_MS) return Math.floor(ms / DAY_MS).toLocaleString(locale, SHORT_DAYS);
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${front}:${two(seconds % 60)}`;
}

/** With tenths, where they decide a rank. */
export const clockWithTenths = (ms: number): string =>
  clock(ms) + (ms < LONGEST_CLOCK_MS ? decimal((Math.floor(ms / 100) % 10) / 10).slice(1) : "");

export const numeral: (amount: number) => string = new Intl.NumberFormat(locale).format;

export const decimal = (amount: number, digits = 1): string =>
  amount.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const list = (items: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(locale, { type }).format(items);

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  const whole = share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
  return (whole / 100).toLocaleString(locale, { style: "percent" });
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A daily's date, which is the same in every time zone. */
export function dayName(date: string, style: "long" | "short" = "long"): string {
  const weekday = style === "long" ? style : undefined;
  const options = { weekday, day: "numeric", month: style, timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(locale, options);
}

/** Names a run of dailies, with the year of the last. */
export function daySpan(since: string, until: string): string {
  const options = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" } as const;
  const last = new Date(until).toLocaleDateString(locale, options);
  return t("{first} to {last}", { first: dayName(since, "short"), last });
}

export const monthName = (date: string): string =>
  new Date(date).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" });

export function shiftDay(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export const localTime = (moment: string): string =>
  new Date(moment).toLocaleTimeString(locale, { hour: "numeric", minute: "2-digit" });

export const localDay = (moment: string): string =>
  new Date(moment).toLocaleDateString(locale, { dateStyle: "medium" });

export const dayAndTime = (moment: string): string =>
  new Date(moment).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** Says when a race starts. It names this device's zone, since friends may be in others. */
export function startTime(moment: string, style: "long" | "short" = "long"): string {
  const date = new Date(moment);
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return t("{day} at {time}", {
    day: date.toLocaleDateString(locale, { weekday: style, day: "numeric", month: style }),
    time: date.toLocaleTimeString(locale, time),
  });
}

export function againstPar(moves: number, par: number): string {
  const by = Math.abs(moves - par);
  if (!by) return t("level with par");
  return moves > par ? t("{by} over par", { by }) : t("{by} under par", { by });
}

/** A deal's id from what a person typed or pasted, such as `#1,234` or `Game #617`. */
export function dealId(typed: string, microsoft: boolean): string | null {
  const name = /^((?:ms-?|microsoft|freecell|game|deal|number|no\.|[#:]){0,6})(\d{1,12})$/i;
  // A Japanese keyboard types wide digits, and German groups thousands with a point.
  const text = typed.normalize("NFKC").replace(/(\d)[.'’](?=\d{3}\b)/g, "$1");
  // A space may group thousands, but two digits after one are a move.
  const match = /\d\s+\d\d\b/.test(text) ? null : name.exec(text.replace(/[\s,]/g, ""));
  // "FreeCell Game #617" is the title of Microsoft's window. Our own word is "deal".
  const isMicrosofts = microsoft || /ms|microsoft|freecell|game/i.test(match?.[1] ?? "");
  return match && `${isMicrosofts ? "ms-" : ""}${Number(match[2])}`;
}
