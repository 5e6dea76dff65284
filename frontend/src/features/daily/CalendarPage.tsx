import {
  Ban,
  Check,
  CircleDashed,
  Dot,
  Flag,
  History,
  Lightbulb,
  Minus,
  Play,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { Figures, Pager } from "../../ui/controls";
import { dayName, shiftDay } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { afterMidnightMs } from "./day";
import "./calendar.css";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const RESULTS = {
  won: { Icon: Check, name: "Won" },
  assisted: { Icon: Lightbulb, name: "Won with help" },
  won_later: { Icon: History, name: "Won after the close" },
  unfinished: { Icon: CircleDashed, name: "Unfinished" },
  resigned: { Icon: Flag, name: "Resigned" },
  missed: { Icon: Minus, name: "Missed" },
  removed: { Icon: Ban, name: "Removed by an admin" },
  open: { Icon: Play, name: "Open to play" },
  before_joining: { Icon: Dot, name: "Not played" },
};

const lookOf = (day: Shapes["CalendarDay"]) => (day.won_later ? "won_later" : day.result);

function Legend({ days }: { days: Shapes["CalendarDay"][] }) {
  const shown = Object.entries(RESULTS).filter(([key]) => days.some((day) => lookOf(day) === key));
  return (
    <ul class="facts legend">
      {shown.map(([result, { Icon, name }]) => (
        <li key={result}>
          <span class={`day ${result}`}>
            <Icon />
          </span>
          {name}
        </li>
      ))}
    </ul>
  );
}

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
        const day = days.find((each) => each.date === date);
        const result = day && lookOf(day);
        const style = index ? undefined : { gridColumnStart: weekday + 1 };
        const look = result && RESULTS[result];
        return look ? (
          <a
            key={date}
            class={`day ${result}`}
            style={style}
            href={`/daily/${date}`}
            aria-label={`${dayName(date)}: ${look.name}`}
          >
            {index + 1}
            <look.Icon size={16} />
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
  const read = () => call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } }));
  const calendar = useLive({ read, expiresInMs: afterMidnightMs }, [month]);
  const shown = calendar.data?.month ?? month ?? thisMonth;
  const turn = (days: number) => () => setMonth(shiftDay(`${shown}-01`, days).slice(0, 7));
  const hasEarlier = (calendar.data?.first_day ?? shown).slice(0, 7) < shown;
  return (
    <Page title="Calendar" narrow>
      <section class="panel">
        <h1>Your days</h1>
        <Figures
          of={[
            ["Daily streak", calendar.data?.streak.current ?? "–"],
            ["Best daily streak", calendar.data?.streak.best ?? "–"],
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
        <StaleNote from={calendar} />
        <Loaded from={calendar}>
          {(found) => (
            <>
              <Month calendar={found} />
              <Legend days={found.days} />
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
