/** The desk's words for a case, a win and a decision. */

import type { Shapes } from "../../net/types";
import { clock, dayName, localDay } from "../../ui/format";
import { moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";

type Case = Shapes["ListedCase"];
type Win = Shapes["JudgedWin"];

export const nameIn = ({ player }: Case): string => player ?? t("A hidden player");

export const titleOf = ({ title, daily, won_at }: Win): string =>
  t("{title}, {day}", { title, day: daily ? dayName(daily, "short") : localDay(won_at) });

export const resultOf = ({ elapsed_ms, moves }: Win): string =>
  t("{time}, {moves}", { time: clock(elapsed_ms), moves: moveCount(moves) });

export const reportCount = (count: number): string =>
  t(["{count} report", "{count} reports"], { count });

const OUTCOMES = {
  release: phrase("Released"),
  remove: phrase("Removed"),
  rename: phrase("Renamed"),
  bar: phrase("Barred"),
  unrank: phrase("Left unranked"),
};

export function outcomeOf({ win }: Case, { verdict }: Shapes["LoggedDecision"]): string {
  return verdict === "release" && !win ? t("Dismissed") : t(OUTCOMES[verdict]);
}

export const lastDecision = ({ decisions }: Case) =>
  decisions.filter(({ undone_at }) => !undone_at).at(-1);
