/** Cards by name. A name that starts with "the" is a phrase, which a sentence can bend. */

import { type Card, rankOf, type Suit, suitOf } from "../rules/cards";
import { type Phrase, phrase, t } from "./messages";

const RANKS = [
  ...[phrase("ace"), phrase("2"), phrase("3"), phrase("4"), phrase("5"), phrase("6"), phrase("7")],
  ...[phrase("8"), phrase("9"), phrase("10"), phrase("jack"), phrase("queen"), phrase("king")],
];
export const SUIT_NAMES: Record<Suit, Phrase> = {
  C: phrase("clubs"),
  D: phrase("diamonds"),
  H: phrase("hearts"),
  S: phrase("spades"),
};

/** The letters on a jack, a queen and a king in the reader's own packs. Our notation has J, Q, K. */
export const courtLetters = (): Record<string, string> => ({
  J: t("J", { context: "letter on a court card" }),
  Q: t("Q", { context: "letter on a court card" }),
  K: t("K", { context: "letter on a court card" }),
});

export const rankName = (rank: number): Phrase => RANKS[rank - 1] as Phrase;
const partsOf = (card: Card) => ({ rank: rankName(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] });

export const theCard = (card: Card): Phrase => phrase("the {rank} of {suit}", partsOf(card));

/** A card or a run. */
export function theCards(cards: Card[]): Phrase {
  const [card, length] = [theCard(cards[0] as Card), cards.length];
  return length > 1 ? phrase("the run of {length} from {card}", { length, card }) : card;
}

/** A label, which stands alone: "9 of hearts". */
export const nameOf = (card: Card): string => String(phrase("{rank} of {suit}", partsOf(card)));

export function nameCards(cards: Card[]): string {
  const [first, length] = [cards[0] as Card, cards.length];
  if (length === 1) return nameOf(first);
  return t("run of {length} from {card}", { length, card: theCard(first) });
}
