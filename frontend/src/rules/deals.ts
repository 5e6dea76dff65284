/** The two shuffles, as in the server's `game` package. A test compares them. */

import { sha256 } from "@noble/hashes/sha2.js";
import { type Card, cardOf, DECK_SIZE, SUITS, type Suit } from "./cards";
import { CELLS, COLUMNS, type Position } from "./piles";
import { Refused } from "./refusals";

const LAST_SNOWBERRY_DEAL = 999_999_999;
const LAST_MICROSOFT_DEAL = 2 ** 31 - 1;

export class BadDeal extends Refused {}

const newDeck = (): Card[] =>
  Array.from({ length: DECK_SIZE }, (_, index) =>
    cardOf(1 + Math.floor(index / SUITS.length), SUITS[index % SUITS.length] as Suit),
  );

// Not `crypto.subtle`, which is missing where a home network serves plain HTTP.
function* randomWords(seed: Uint8Array): Generator<number, never> {
  const block = Uint8Array.of(...seed, 0, 0, 0, 0);
  for (let counter = 0; ; counter++) {
    new DataView(block.buffer).setUint32(seed.length, counter);
    const digest = new DataView(sha256(block).buffer);
    for (let at = 0; at < digest.byteLength; at += 4) yield digest.getUint32(at);
  }
}

function snowberryShuffle(number: number): Card[] {
  const cards = newDeck();
  const words = randomWords(sha256(new TextEncoder().encode(`snugtable-freecell|${number}`)));
  for (let last = cards.length - 1; last > 0; last--) {
    const choices = last + 1;
    let word = words.next().value;
    // Words at or above this bound would favour the low choices.
    while (word >= 2 ** 32 - (2 ** 32 % choices)) word = words.next().value;
    const chosen = word % choices;
    [cards[last], cards[chosen]] = [cards[chosen] as Card, cards[last] as Card];
  }
  return cards;
}

function microsoftShuffle(number: number): Card[] {
  const cards = newDeck();
  let state = number;
  return newDeck().map((_, dealt) => {
    const left = DECK_SIZE - dealt;
    state = (state * 214013 + 2531011) % 2 ** 31;
    const chosen = (state >> 16) % left;
    const card = cards[chosen] as Card;
    cards[chosen] = cards[left - 1] as Card;
    return card;
  });
}

/** The cards of `42` or `ms-617` as dealt, before settling. */
export function layoutOf(deal: string, cells = CELLS.length): Position {
  const match = /^(ms-)?(0|[1-9]\d*)$/.exec(deal);
  if (!match) throw new BadDeal({ code: "not_a_deal" });
  const number = Number(match[2]);
  const [last, shuffle] = match[1]
    ? [LAST_MICROSOFT_DEAL, microsoftShuffle]
    : [LAST_SNOWBERRY_DEAL, snowberryShuffle];
  if (number < 1 || number > last) throw new BadDeal({ code: "no_such_deal", deal, last });
  const cards = shuffle(number);
  return {
    columns: COLUMNS.map((_, column) => cards.filter((_, at) => at % COLUMNS.length === column)),
    cells: Array(cells).fill(null),
    home: Object.fromEntries(SUITS.map((suit) => [suit, 0])),
  };
}

export const randomDeal = (): string => String(1 + Math.floor(Math.random() * LAST_SNOWBERRY_DEAL));

/** The deal with the next number in the same numbering, unless this is its last. */
export function dealAfter(deal: string): string | null {
  const [prefix, last] = deal.startsWith("ms-")
    ? ["ms-", LAST_MICROSOFT_DEAL]
    : ["", LAST_SNOWBERRY_DEAL];
  const next = Number(deal.slice(prefix.length)) + 1;
  return next <= last ? `${prefix}${next}` : null;
}
