/** What the reading of a solution could not play, and what it left out. */

import type { Shapes } from "../../net/types";
import type { Reading } from "./asking";

const MOST_LISTED = 6;

const OMISSIONS: [Shapes["Omission"], string][] = [
  ["remark", "Taken for part of a title or a remark, and not played"],
  ["settled", "Left out, since those cards go home by themselves here"],
  ["won", "Left out, since the game is won by then"],
];

function listed(words: Shapes["PassedOver"][], withLines: boolean): string {
  const named = words
    .slice(0, MOST_LISTED)
    .map(({ word, text_line }) => (withLines ? `${word} (line ${text_line})` : word));
  const more = words.length - named.length;
  return more ? `${named.join(", ")} and ${more} more` : named.join(", ");
}

export function PassedOver({ reading }: { reading: Reading }) {
  if (!reading.passed_over.length) return null;
  return (
    <div class="note passed-over" role="status">
      {OMISSIONS.map(([reason, why]) => {
        const words = reading.passed_over.filter((each) => each.reason === reason);
        return (
          words.length > 0 && (
            <p key={reason}>
              {why}: {listed(words, reason === "remark")}.
            </p>
          )
        );
      })}
    </div>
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
