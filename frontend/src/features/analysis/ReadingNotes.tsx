/** These notes tell what the reading of a solution could not play, and what it left out. */

import type { Shapes } from "../../net/types";
import { moveCount } from "../../words/games";
import { sentences, t } from "../../words/messages";
import type { Reading } from "./asking";

const MOST_LISTED = 6;

type Words = Shapes["PassedOver"][];

function listed(words: Words): string[] {
  const named = words
    .slice(0, MOST_LISTED)
    .map(({ word, text_line }) => t("{word} (line {line})", { word, line: text_line }));
  const more = words.length - named.length;
  return more ? [...named, t("{more} more", { more })] : named;
}

const SENTENCES: Record<Shapes["Omission"], (words: Words) => string> = {
  remark: (words) =>
    t("Taken for part of a title or a remark, and not played: {words}.", { words: listed(words) }),
  settled: ({ length }) =>
    t("Cards go home by themselves here, which saves {moves} of the text.", {
      moves: moveCount(length),
    }),
  won: ({ length }) =>
    t("The game is won with {moves} of the text to spare.", { moves: moveCount(length) }),
};

export function PassedOver({ reading: { passed_over } }: { reading: Reading }) {
  const notes = Object.entries(SENTENCES).flatMap(([reason, say]) => {
    const words = passed_over.filter((each) => each.reason === reason);
    return words.length ? say(words) : [];
  });
  if (!notes.length) return null;
  return (
    <p class="note passed-over" role="status">
      {sentences(...notes)}
    </p>
  );
}

export function Unplayable({ reading, advice }: { reading: Reading; advice?: string }) {
  const { unplayable } = reading;
  if (!unplayable) return null;
  return (
    <p class="note bad" role="alert">
      {sentences(
        t("Move {number}: {reason}", { number: unplayable.number, reason: unplayable.detail }),
        advice,
      )}
    </p>
  );
}
