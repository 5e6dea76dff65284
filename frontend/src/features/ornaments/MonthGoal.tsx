import { api, call } from "../../net/api";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { dayName, monthName, shiftDay } from "../../ui/format";
import { t } from "../../words/messages";
import { dayToPlay } from "./dayToPlay";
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
  const { month, days, missing, completed, has_ornament } = calendar;
  if (completed) return <Earned month={month} />;
  if (!days.length || !has_ornament) return null;
  const next = dayToPlay(calendar);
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
          <p class="aside">
            {missing[0]
              ? t("You can try {day} again once it has closed.", {
                  day: dayName(missing[0], "short"),
                })
              : t("You have won them all so far.")}
          </p>
        )}
      </div>
    </div>
  );
}

const fetchMonth = (month: string) =>
  call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } }));

/** Shows the same after a win that made up for a missed day. */
export function GoalOf({ month }: { month: string }) {
  const { data } = useLoad(() => fetchMonth(month), [month]);
  return data && !me.value.is_guest ? <MonthGoal calendar={data} /> : null;
}

/** Tells of the ornament under a day's result, if that win may have been the month's last. */
export function MonthCompleted({ daily: { date, attempt } }: { daily: Daily }) {
  const month = date.slice(0, 7);
  const isNearItsEnd = !shiftDay(date, 2).startsWith(month);
  const mayBe = attempt?.status === "won" && (isNearItsEnd || attempt.standing === "late");
  const { data } = useLoad(async () => (mayBe ? fetchMonth(month) : null), [month, mayBe]);
  return data?.completed ? <Earned month={month} /> : null;
}
