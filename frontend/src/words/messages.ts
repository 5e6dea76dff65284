/** Whole messages in the reader's language. docs/contributing.md has the rules for writing one. */

/** The English, which is also its id in the catalogue. A pair is for a `count` of one and more. */
export type Message = string | readonly [one: string, more: string];
export type Value = string | number | Phrase | readonly (string | Phrase)[];
export type Values = Record<string, Value>;

declare global {
  /** A script from `scripts/catalogues.js` sets this before ours run. An English page has none. */
  var catalogue:
    | {
        messages: Record<string, string | string[]>;
        pluralForm(count: number): number;
        /** This is the address of the messages that the first deal does not need. */
        rest?: string;
      }
    | undefined;
}

/** Waits for a module that is fetched late, and for its messages. Wrap any that has some. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const { rest, messages = {} } = globalThis.catalogue ?? {};
  const [module, words] = await Promise.all([loading, rest && import(/* @vite-ignore */ rest)]);
  if (words) Object.assign(messages, words.default);
  return module;
}

export const language = globalThis.document?.documentElement?.lang || "en";

/**
 * Only a browser's first language says where its reader is, since most add `en-US` unasked.
 * Someone whose language the site lacks gets its own British dates, and keeps their own clock.
 */
function readersLocale(own = language): string {
  const sitesOwn = language === "en" ? "en-GB" : language;
  try {
    const { hourCycle } = new Intl.DateTimeFormat(own, { hour: "numeric" }).resolvedOptions();
    return own.split("-")[0] === language.split("-")[0] ? own : `${sitesOwn}-u-hc-${hourCycle}`;
  } catch {
    return sitesOwn; // On Linux, a browser may give a name that is no language tag, such as `C`.
  }
}

/** The page's language as the reader's own region writes it, such as `en-GB`. */
export const locale = readersLocale(globalThis.navigator?.languages?.[0]);

const NUMBERS = new Intl.NumberFormat(locale);
const LISTS = new Intl.ListFormat(locale);

/**
 * A message that is worded only when it is read. Its translation may list forms, as in
 * `der Bube|dat=dem Buben`. A sentence that holds the phrase asks for one with `{card:dat}`.
 */
export class Phrase {
  constructor(
    readonly message: Message,
    readonly values: Values,
  ) {}

  toString(form?: string, isSentence = false): string {
    const [plain = "", ...forms] = this.translation().split(/\|(?=\w+=)/);
    const chosen = forms.find((each) => each.startsWith(`${form}=`))?.replace(/\w+=/, "") ?? plain;
    return chosen.replace(/\{(\/?\w+)(?::(\w+))?\}/g, (placeholder, name, asked, at) => {
      const value = this.values[name] ?? placeholder;
      const text = textOf(value, asked);
      // A player's own text keeps its small letters.
      const opens = isSentence && /(^|[.!?] )[¿¡]?$/.test(chosen.slice(0, at));
      const isOurs = [value].flat()[0] instanceof Phrase;
      return opens && isOurs ? text.charAt(0).toUpperCase() + text.slice(1) : text;
    });
  }

  private translation(): string {
    const { context, count = 1 } = this.values;
    const [one = "", more = one] = [this.message].flat();
    const found = globalThis.catalogue?.messages[context ? `${context}\x04${one}` : one];
    if (typeof found === "string") return found;
    return (
      found?.[globalThis.catalogue?.pluralForm(Number(count)) ?? 0] ?? (count === 1 ? one : more)
    );
  }
}

function textOf(value: Value, form?: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return NUMBERS.format(value);
  if (value instanceof Phrase) return value.toString(form);
  return LISTS.format(value.map((item) => textOf(item, form)));
}

export const phrase = (message: Message | Phrase, values: Values = {}): Phrase =>
  message instanceof Phrase
    ? new Phrase(message.message, { ...message.values, ...values })
    : new Phrase(message, values);

/** Words a message now. A phrase that opens a sentence gets a capital. */
export const t = (message: Message | Phrase, values?: Values): string =>
  phrase(message, values).toString(undefined, true);

/** Joins whole sentences, leaving out empty ones. Not every language puts a space between. */
export function sentences(...said: (string | false | null | undefined)[]): string {
  const [first = "", ...rest] = said.filter((each): each is string => Boolean(each));
  return rest.reduce((sentence, next) => t("{sentence} {next}", { sentence, next }), first);
}
