import { Flame, Gauge, Users } from "lucide-preact";
import { api, call } from "../../net/api";
import type { Daily } from "../../net/types";
import { capital, count } from "../../ui/format";

export const onDay = (date: string) => ({ params: { path: { date } } });

export const fetchDaily = (date: string) => call(api.GET("/api/v1/daily/{date}/", onDay(date)));

export function DayFacts({ daily, started = daily.started }: { daily: Daily; started?: number }) {
  const streak = daily.closed ? 0 : daily.streak?.current;
  return (
    <ul class="facts">
      <li title="A solver’s estimate">
        <Gauge /> {capital(daily.level)}
      </li>
      <li>
        <Users /> {count(started, "player")}
      </li>
      {streak ? (
        <li>
          <Flame /> {streak}-day streak
        </li>
      ) : null}
    </ul>
  );
}
