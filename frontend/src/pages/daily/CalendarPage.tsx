import { Ban, Check, CircleDashed, Dot, Lightbulb, Minus, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { Figures, Pager } from "../../ui/controls";
import { capital, dayName, shiftDay } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useAsync";
import { Page } from "../Page";
import { DailyTabs } from "./DailyTabs";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const ICONS = {
  won: Check,
  assisted: Lightbulb,
  unfinished: CircleDashed,
  missed: Minus,
  removed: Ban,
  open: Play,
  before_joining: Dot,
};

function Month({ calendar: { month, days } }: { calendar: Shapes["Calendar"] }) {
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, index) => shiftDay(first, index)).filter((date) =>
    date.startsWith(month),
  );
  const weekday = (new Date(first).getUTCDay() + 6) % 7;
  return (
    <div class="month">
      {WEEKDAYS.map((name) => (
        <span key={name} class="aside" aria-hidden="true">
          {name}
        </span>
      ))}
      {dates.map((date, index) => {
        const result = days.find((day) => day.date === date)?.result;
        const style = index ? undefined : { gridColumnStart: weekday + 1 };
        const Icon = result && ICONS[result];
        return Icon ? (
          <a
            key={date}
            class={`day ${result}`}
            style={style}
            href={`/daily/${date}`}
            aria-label={`${dayName(date)}: ${result.replace("_", " ")}`}
          >
            {index + 1}
            <Icon size={16} />
          </a>
        ) : (
          <span key={date} class="day" style={style}>
            {index + 1}
          </span>
        );
      })}
    </div>
  );
}

export function CalendarPage() {
  const thisMonth = new Date(serverNow()).toISOString().slice(0, 7);
  const [month, setMonth] = useState<string>();
  const calendar = useLoad(
    () => call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } })),
    [month],
  );
  const shown = calendar.data?.month ?? month ?? thisMonth;
  const turn = (days: number) => () => setMonth(shiftDay(`${shown}-01`, days).slice(0, 7));
  const hasEarlier = (calendar.data?.first_day ?? shown).slice(0, 7) < shown;
  return (
    <Page title="Calendar" narrow>
      <DailyTabs />
      <section class="panel">
        <h1>Your days</h1>
        <Figures
          of={[
            ["Current streak", calendar.data?.streak.current ?? "–"],
            ["Best streak", calendar.data?.streak.best ?? "–"],
          ]}
        />
        <Pager
          unit="month"
          onBack={hasEarlier ? turn(-1) : undefined}
          onOn={shown < thisMonth ? turn(31) : undefined}
        >
          {new Date(shown).toLocaleDateString("en-GB", {
            month: "long",
            year: "numeric",
            timeZone: "UTC",
          })}
        </Pager>
        <Loaded from={calendar}>{(found) => <Month calendar={found} />}</Loaded>
        <ul class="facts">
          {Object.entries(ICONS)
            .slice(0, 4)
            .map(([result, Icon]) => (
              <li key={result}>
                <Icon /> {capital(result)}
              </li>
            ))}
        </ul>
      </section>
    </Page>
  );
}
