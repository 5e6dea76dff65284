/** Rank then suit: `AS`, `TD`, `9H`. */
export type Card = string;

export const SUITS = ["C", "D", "H", "S"] as const;
export type Suit = (typeof SUITS)[number];

const RANKS = "A23456789TJQK";
export const KING = 13;
export const DECK_SIZE = 52;

export const rankOf = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 1;
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;
export const cardOf = (rank: number, suit: Suit): Card => RANKS.charAt(rank - 1) + suit;
export const isRed = (card: Card): boolean => "DH".includes(suitOf(card));

export function buildsOn(card: Card, base: Card): boolean {
  return rankOf(card) + 1 === rankOf(base) && isRed(card) !== isRed(base);
}
