import { startTime } from "../../ui/format";
import { t } from "../../words/messages";

/** A notice outlives what it announced. */
export function startWords(startsAt: string, now: number): string {
  const start = startTime(startsAt, "short");
  return Date.parse(startsAt) > now
    ? t("It starts {start}.", { start })
    : t("It started {start}.", { start });
}
