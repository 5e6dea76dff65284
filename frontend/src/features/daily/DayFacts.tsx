import { Flame, Gauge, Users } from "lucide-preact";
import type { Daily } from "../../net/types";
import { levelName } from "../../words/games";
import { t } from "../../words/messages";
import "./daily.css";

export function DayFacts({ daily }: { daily: Daily }) {
  const streak = daily.closed ? 0 : daily.streak?.current;
  return (
    <ul class="facts">
      <li title={t("A solver’s estimate")}>
        <Gauge /> {levelName(daily.level)}
      </li>
      <li>
        <Users /> {t(["{count} player", "{count} players"], { count: daily.started })}
      </li>
      {streak ? (
        <li>
          <Flame /> {t("Daily streak {count}", { count: streak })}
        </li>
      ) : null}
    </ul>
  );
}
