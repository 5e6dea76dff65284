import { api, call } from "../../net/api";
import type { Daily, Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { dayName, monthName, shiftDay } from "../../ui/format";
import { t } from "../../words/messages";
import { Ornament, ornamentName } from "./Ornament";

function Earned({ month }: { month: string }) {
  return (
    <div class="note with-ornament">
      <Ornament month={month} />
      <p>
        {t("You won every deal of {month}, and earned {ornament}.", {
          month: monthName(month),
          ornament: ornamentName(month),
        })}
      </p>
    </div>
  );
}

/** Shows the month's ornament, and leads to a day that it still needs. */
export function MonthGoal({ calendar }: { calendar: Shapes["Month"] }) {
  const { month, days, missing, completed } = calendar;
  if (completed) return <Earned month={month} />;
  if (!days.length) return null;
  // An open date that is untouched still counts for the streak, so it comes first.
  const next = days.find((day) => day.result === "open")?.date ?? missing[0];
  return (
    <div class="note with-ornament">
      <Ornament month={month} isEarned={false} />
      <div>
        <p>
          {t("Win every deal of the month, even late, to earn {ornament}.", {
            ornament: ornamentName(month),
          })}
        </p>
        {next ? (
          <a href={`/daily/${next}`}>
            {t(["{count} is missing: play {day}", "{count} are missing: play {day}"], {
              count: missing.length,
              day: dayName(next, "short"),
            })}
          </a>
        ) : (
          <p class="aside">{t("You have won them all so far.")}</p>
        )}
      </div>
    </div>
  );
}

/** Tells of the ornament under a day's result, if that win may have been the month's last. */
export function MonthCompleted({ daily }: { daily: Daily }) {
  const month = daily.date.slice(0, 7);
  const mayBe = daily.attempt?.status === "won" && !shiftDay(daily.date, 2).startsWith(month);
  const read = async () =>
    mayBe && (await call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } })));
  const { data } = useLoad(read, [month, mayBe]);
  return data && data.completed ? <Earned month={month} /> : null;
}
