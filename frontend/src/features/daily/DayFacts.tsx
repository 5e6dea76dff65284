import { Flame, Gauge, Users } from "lucide-preact";
import type { Daily } from "../../net/types";
import { levelName } from "../../words/games";
import { t } from "../../words/messages";
import { hasEnded } from "./result/outcome";
import "./daily.css";

export function DayFacts({ daily }: { daily: Daily }) {
  const streak = daily.closed ? 0 : (daily.streak?.current ?? 0);
  // A result names the field that it is ranked in, which is not all who started.
  const isOver = daily.attempt && hasEnded(daily.attempt);
  return (
    <ul class="facts">
      <li title={t("A solver’s estimate")}>
        <Gauge /> {levelName(daily.level)}
      </li>
      {daily.started > 1 && !isOver && (
        <li>
          <Users /> {t(["{count} player", "{count} players"], { count: daily.started })}
        </li>
      )}
      {streak > 1 && (
        <li>
          <Flame /> {t("Daily streak {count}", { count: streak })}
        </li>
      )}
    </ul>
  );
}
