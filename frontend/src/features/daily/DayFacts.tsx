import { Flame, Gauge, Users } from "lucide-preact";
import type { Daily } from "../../net/types";
import { capital, count } from "../../ui/format";
import { t } from "../../words/messages";
import "./daily.css";

export function DayFacts({ daily }: { daily: Daily }) {
  const streak = daily.closed ? 0 : daily.streak?.current;
  return (
    <ul class="facts">
      <li title={t("A solver’s estimate")}>
        <Gauge /> {capital(daily.level)}
      </li>
      <li>
        <Users /> {count(daily.started, "player")}
      </li>
      {streak ? (
        <li>
          <Flame /> Daily streak {streak}
        </li>
      ) : null}
    </ul>
  );
}
