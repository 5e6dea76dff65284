import type { Shapes } from "../../net/types";
import { dayName, daySpan, monthName, percent, shiftDay } from "../../ui/format";
import { locale, phrase, t } from "../../words/messages";

export type By = "week" | "month";

export const periodName = (start: string, by: By): string =>
  by === "week" ? t("Week of {day}", { day: dayName(start, "short") }) : monthName(start);

export const shortName = (start: string, by: By): string =>
  by === "week"
    ? dayName(start, "short")
    : new Date(start).toLocaleDateString(locale, { month: "short", timeZone: "UTC" });

export function spanName(first: string, last: string, by: By): string {
  if (by === "week") return daySpan(first, shiftDay(last, 6));
  if (first === last) return monthName(first);
  return t("{first} to {last}", { first: monthName(first), last: monthName(last) });
}

const NOW = {
  week: {
    faster: phrase("You are faster than last week."),
    slower: phrase("You are slower than last week."),
    unclear: phrase("No clear change of pace since last week."),
  },
  month: {
    faster: phrase("You are faster than last month."),
    slower: phrase("You are slower than last month."),
    unclear: phrase("No clear change of pace since last month."),
  },
};

const EARLIER = {
  week: {
    faster: phrase("In the week of {name} you were faster than the week before."),
    slower: phrase("In the week of {name} you were slower than the week before."),
    unclear: phrase("The week of {name} brought no clear change of pace."),
  },
  month: {
    faster: phrase("In {name} you were faster than the month before."),
    slower: phrase("In {name} you were slower than the month before."),
    unclear: phrase("{name} brought no clear change of pace."),
  },
};

/** Returns a headline and its grounds. `current` is the first date of the period under way. */
export function paceWords(pace: Shapes["Pace"] | null, by: By, current?: string): [string, string] {
  if (!pace) {
    return [
      t("Too early to say whether you are getting faster."),
      by === "week"
        ? t("That takes at least five wins in each of two weeks running.")
        : t("That takes at least five wins in each of two months running."),
    ];
  }
  const { starts_on, verdict, ratio } = pace;
  const name = by === "week" ? dayName(starts_on, "short") : monthName(starts_on);
  const share = percent(Math.abs(ratio - 1));
  const grounds = {
    faster: t("Wins took about {share} less time, allowing for the deals.", { share }),
    slower: t("Wins took about {share} more time, allowing for the deals.", { share }),
    unclear: t("The difference is small enough to be luck."),
  };
  return [t((starts_on === current ? NOW : EARLIER)[by][verdict], { name }), grounds[verdict]];
}
