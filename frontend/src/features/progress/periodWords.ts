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

const SINCE = {
  week: {
    faster: phrase("From the week of {name} on, you were faster than before."),
    slower: phrase("From the week of {name} on, you were slower than before."),
  },
  month: {
    faster: phrase("From {name} on, you were faster than before."),
    slower: phrase("From {name} on, you were slower than before."),
  },
};

type Report = Pick<Shapes["ProgressReport"], "pace" | "trend">;

/** The longer trend is told of only where the latest periods show no change. */
export const paceToTell = ({ pace, trend }: Report) =>
  pace && pace.verdict !== "unclear" ? pace : (trend ?? pace);

/** Returns a headline and its grounds. `current` is the first date of the period under way. */
export function paceWords(report: Report, by: By, current?: string): [string, string] {
  const pace = paceToTell(report);
  if (!pace) {
    return [
      t("Too early to say whether you are getting faster."),
      by === "week"
        ? t("That takes at least five first-try wins without help in each of two weeks running.")
        : t("That takes at least five first-try wins without help in each of two months running."),
    ];
  }
  const { starts_on, verdict, ratio } = pace;
  const name = by === "week" ? dayName(starts_on, "short") : monthName(starts_on);
  const share = percent(Math.abs(ratio - 1));
  const grounds = {
    faster: t("Wins took about {share} less time, allowing for the deals.", { share }),
    slower: t("Wins took about {share} more time, allowing for the deals.", { share }),
    unclear: t("Luck, or which games you finished, could explain any difference."),
  };
  const headline =
    pace === report.trend && verdict !== "unclear"
      ? SINCE[by][verdict]
      : (starts_on === current ? NOW : EARLIER)[by][verdict];
  return [t(headline, { name }), grounds[verdict]];
}
