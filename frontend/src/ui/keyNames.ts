/** A key has the same name in a shortcut on any keyboard layout. */

const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** Greek, Hebrew and Bulgarian layouts have these signs where the Latin one has a letter. */
const SIGNS_FOR_LETTERS: Record<string, string[]> = { KeyQ: [";", "/", ","], KeyW: ["'"] };

/** An input method is using the key. Safari says so only by the old code, for the one that ends it. */
export const isComposing = (event: Pick<KeyboardEvent, "isComposing" | "keyCode">): boolean =>
  event.isComposing || event.keyCode === 229;

/**
 * Gives the name in lower case. A Latin letter counts wherever its layout puts it, as on AZERTY.
 * A letter of another alphabet stands for the Latin one that shares its key. The row of digits
 * gives digits, even where a layout wants Shift for them.
 */
export function keyName(event: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): string {
  // A browser that fills in a form sends events with neither.
  const { key = "", code = "", shiftKey } = event;
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  if (letter && (OTHER_ALPHABET.test(key) || SIGNS_FOR_LETTERS[code]?.includes(key))) {
    return letter.toLowerCase();
  }
  return digit && !shiftKey && !/^\d$/.test(key) ? digit : key.toLowerCase();
}
