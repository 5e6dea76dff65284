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
import { today } from "../../net/today";
import type { Shapes } from "../../net/types";
import { Pager } from "../../ui/controls";
import { capital, dayName, monthName, shiftDay } from "../../ui/format";
import { Loaded, type Loading, StaleNote } from "../../ui/Loaded";
import { firstWeekday } from "../../ui/weekStart";
import { locale, phrase, t } from "../../words/messages";
import "./calendar.css";

const A_SUNDAY = "2023-12-31";
const WEEKDAY = new Intl.DateTimeFormat(locale, { weekday: "short", timeZone: "UTC" });
const WEEKDAYS = Array.from({ length: 7 }, (_, day) =>
  WEEKDAY.format(new Date(shiftDay(A_SUNDAY, firstWeekday + day))),
);
const RESULTS = {
  won: { Icon: Check, name: phrase("Won") },
  assisted: { Icon: Lightbulb, name: phrase("Won with help") },
  won_later: { Icon: History, name: phrase("Won after the close") },
  unfinished: { Icon: CircleDashed, name: phrase("Unfinished") },
  resigned: { Icon: Flag, name: phrase("Resigned") },
  missed: { Icon: Minus, name: phrase("Missed") },
  removed: { Icon: Ban, name: phrase("Removed") },
  open: { Icon: Play, name: phrase("Open to play") },
  before_joining: { Icon: Dot, name: phrase("Not played") },
};

const lookOf = (day: Shapes["CalendarDay"]) => (day.won_later ? "won_later" : day.result);

function Legend({ days }: { days: Shapes["CalendarDay"][] }) {
  const used = Object.entries(RESULTS).filter(([key]) => days.some((day) => lookOf(day) === key));
  return (
    <ul class="facts legend">
      {used.map(([result, { Icon, name }]) => (
        <li key={result}>
          <span class={`day ${result}`}>
            <Icon />
          </span>
          {t(name)}
        </li>
      ))}
    </ul>
  );
}

function Month({ calendar: { month, days } }: { calendar: Shapes["Month"] }) {
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, index) => shiftDay(first, index)).filter((date) =>
    date.startsWith(month),
  );
  const weekday = (new Date(first).getUTCDay() + 7 - firstWeekday) % 7;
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
            aria-label={t("{day}: {result}", { day: dayName(date), result: look.name })}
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

interface Props {
  from: Loading<Shapes["Month"]>;
  /** Without it, the present month is shown. */
  month?: string;
  onTurn(month: string): void;
}

/** Shows a player's dailies, a month at a time. */
export function Calendar({ from, month, onTurn }: Props) {
  const thisMonth = today().slice(0, 7);
  const current = from.data?.month ?? month ?? thisMonth;
  const turn = (days: number) => () => onTurn(shiftDay(`${current}-01`, days).slice(0, 7));
  const hasEarlier = (from.data?.first_day ?? current).slice(0, 7) < current;
  return (
    <>
      <Pager
        unit="month"
        onBack={hasEarlier ? turn(-1) : undefined}
        onOn={current < thisMonth ? turn(31) : undefined}
      >
        {capital(monthName(current))}
      </Pager>
      <StaleNote from={from} />
      <Loaded from={from}>
        {(found) => (
          <>
            <Month calendar={found} />
            <Legend days={found.days} />
          </>
        )}
      </Loaded>
    </>
  );
}
