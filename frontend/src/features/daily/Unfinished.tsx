import { Hourglass } from "lucide-preact";
import { serverNow } from "../../net/api";
import type { Daily } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { DAY_MS, dayName, localTime, shiftDay } from "../../ui/format";
import { useTicks } from "../../ui/useTicks";
import { t } from "../../words/messages";

/** Leads back to a game that midnight overtook. */
export function Unfinished({ today }: { today: Daily }) {
  useTicks(5000);
  const closesAt = Date.parse(today.closes_at) - DAY_MS;
  return (
    <>
      <LinkButton
        icon={Hourglass}
        label={t("Finish the deal of {day}", { day: dayName(shiftDay(today.date, -1), "short") })}
        href={`/play/${today.unfinished}`}
      />
      <p class="aside">
        {serverNow() < closesAt
          ? t("Its clock is still running, and its leaderboard closes at {time} your time.", {
              time: localTime(today.closes_at),
            })
          : t(
              "Its day has closed. A win marks your calendar, but does not mend your daily streak.",
            )}
      </p>
    </>
  );
}
