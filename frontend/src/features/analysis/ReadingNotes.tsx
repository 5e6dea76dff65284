/** What the reading of a solution could not play, and what it left out. */

import type { Shapes } from "../../net/types";
import { count } from "../../ui/format";
import type { Reading } from "./asking";

const MOST_LISTED = 6;

type Words = Shapes["PassedOver"][];

function listed(words: Words): string {
  const named = words.slice(0, MOST_LISTED).map((each) => `${each.word} (line ${each.text_line})`);
  const more = words.length - named.length;
  return more ? `${named.join(", ")} and ${more} more` : named.join(", ");
}

const SENTENCES: Record<Shapes["Omission"], (words: Words) => string> = {
  remark: (words) => `Taken for part of a title or a remark, and not played: ${listed(words)}.`,
  settled: ({ length }) =>
    `Cards go home by themselves here, which saves ${count(length, "move")} of the text.`,
  won: ({ length }) => `The game is won with ${count(length, "move")} of the text to spare.`,
};

export function PassedOver({ reading: { passed_over } }: { reading: Reading }) {
  const sentences = Object.entries(SENTENCES).flatMap(([reason, say]) => {
    const words = passed_over.filter((each) => each.reason === reason);
    return words.length ? say(words) : [];
  });
  if (!sentences.length) return null;
  return (
    <p class="note passed-over" role="status">
      {sentences.join(" ")}
    </p>
  );
}

export function Unplayable({ reading, advice }: { reading: Reading; advice?: string }) {
  const { unplayable } = reading;
  if (!unplayable) return null;
  return (
    <p class="note bad" role="alert">
      Move {unplayable.number}: {unplayable.detail} {advice}
    </p>
  );
}
