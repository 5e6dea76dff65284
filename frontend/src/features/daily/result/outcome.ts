/** Says how an attempt at a daily ended, in the few words that Home and the result share. */

import type { Daily, Shapes } from "../../../net/types";
import { clock } from "../../../ui/format";
import { ordinal } from "../../../words/games";
import { type Phrase, phrase, t } from "../../../words/messages";

export type Attempt = Shapes["Attempt"];

export const hasEnded = ({ status, final }: Attempt): boolean => status === "won" || final;

export const isWin = ({ status, standing }: Pick<Attempt, "status" | "standing">): boolean =>
  status === "won" && standing !== "removed";

/** A relaxed daily never shows its clock. */
export const timeOf = (attempt: Attempt): string | null =>
  isWin(attempt) && !attempt.relaxed ? clock(attempt.elapsed_ms) : null;

/** To be first of one is no news. */
export const rankOf = ({ attempt, ranked }: Daily): number | null =>
  attempt?.standing === "ranked" && ranked > 1 ? attempt.rank : null;

export function placeOf(daily: Daily): Phrase | null {
  const rank = rankOf(daily);
  return rank ? phrase("{place} of {size}", { place: ordinal(rank), size: daily.ranked }) : null;
}

export function headline(daily: Daily, attempt: Attempt): string {
  if (attempt.standing === "removed") return t("Your win was removed");
  if (!isWin(attempt)) return t("You resigned");
  const [time, place] = [timeOf(attempt), placeOf(daily)];
  if (!time) return t("You won");
  return place ? t("Won in {time}, {place}", { time, place }) : t("Won in {time}", { time });
}
