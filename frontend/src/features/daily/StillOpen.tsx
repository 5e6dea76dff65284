import { ChevronRight } from "lucide-preact";
import { today } from "../../net/today";
import type { Daily, Shapes } from "../../net/types";
import { dayName, shiftDay } from "../../ui/format";
import { t } from "../../words/messages";
import { openUntil } from "./day";
import "./daily.css";

function offerOf({ date, game }: Shapes["OpenDay"]): string {
  if (date === shiftDay(today(), -1)) {
    return game ? t("Finish yesterday’s deal") : t("Play yesterday’s deal");
  }
  const day = dayName(date, "short");
  return game ? t("Finish the deal of {day}", { day }) : t("Play the deal of {day}", { day });
}

/** Leads to the earlier dates that can still be won for a rank and the streak. */
export function StillOpen({ daily }: { daily: Daily }) {
  return (
    <>
      {daily.still_open.map((day) => (
        <a
          key={day.date}
          class="still-open"
          href={day.game ? `/play/${day.game}` : `/daily/${day.date}`}
        >
          <strong>{offerOf(day)}</strong>
          <span class="aside">{openUntil(day.closes_at)}</span>
          <ChevronRight />
        </a>
      ))}
    </>
  );
}
