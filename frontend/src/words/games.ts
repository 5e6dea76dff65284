/** Phrases that many screens share. */

import { locale, type Phrase, phrase, t } from "./messages";

const LEVELS = {
  easy: phrase("easy"),
  medium: phrase("medium"),
  hard: phrase("hard"),
  expert: phrase("expert"),
};

/** For a sentence. */
export const levelWord = (level: keyof typeof LEVELS): Phrase => LEVELS[level];

/** A label, with a capital. */
export const levelName = (level: keyof typeof LEVELS): string =>
  t("{level}", { level: LEVELS[level] });

export const moveCount = (count: number): Phrase =>
  phrase(["{count} move", "{count} moves"], { count });

export const cellsWord = (count: number): Phrase =>
  count ? phrase(["{count} cell", "{count} cells"], { count }) : phrase("no cells");

const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });

/** A language has a message for each of its classes of ordinal. German and Japanese have one. */
export function ordinal(place: number): Phrase {
  const endings: Partial<Record<Intl.LDMLPluralRule, Phrase>> = {
    one: phrase("{place}st"),
    two: phrase("{place}nd"),
    few: phrase("{place}rd"),
  };
  return phrase(endings[ORDINALS.select(place)] ?? phrase("{place}th"), { place });
}
