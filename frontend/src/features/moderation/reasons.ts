import { phrase, t } from "../../words/messages";

/** A report holds the English of its reason, so that a moderator reads it in their own language. */
export const REASONS = {
  win: phrase("This win looks unfair"),
  wins: phrase("Their wins look unfair"),
  name: phrase("The name is offensive"),
};

/** A program may have sent other words, which are shown as they came. */
export function reasonWords(sent: string): string {
  const known = Object.values(REASONS).find(({ message }) => message === sent);
  return known ? t(known) : sent;
}
