/** A closed day's deal is played as a casual game, whose win leads back to that day's month. */

import type { Daily, Game } from "../../net/types";
import { load, store } from "../../ui/storage";

const KEY = "past-daily";

type PastDaily = Pick<Daily, "date" | "deal">;

export const notePastDaily = ({ date, deal }: PastDaily): void => store(KEY, { date, deal });

/** Returns the month, such as 2026-12, if the game has the deal of the closed day last seen here. */
export function monthMadeUpBy({ deal }: Game): string | undefined {
  const seen = load<PastDaily>(KEY);
  return deal && seen?.deal === deal ? seen.date.slice(0, 7) : undefined;
}
