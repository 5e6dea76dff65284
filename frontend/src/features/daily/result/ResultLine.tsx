/** Home tells the day's result in a line, with the player's mates beside it. */

import { Check, ChevronRight, Flag, Hourglass } from "lucide-preact";
import type { Shapes } from "../../../net/types";
import { clock } from "../../../ui/format";
import { t } from "../../../words/messages";
import { hasEnded, headline, isWin } from "./outcome";
import "./result-line.css";

type Mate = Shapes["MateToday"] & { league: string };

/** More names would push the rest of Home far down a phone's screen. */
const MOST_NAMED = 4;

/** Someone who is in two of the player's leagues is named once. The fastest come first. */
export function matesIn(leagues: Shapes["LeagueToday"][]): Mate[] {
  const all = leagues.flatMap(({ id, latest }) => latest.map((mate) => ({ ...mate, league: id })));
  const time = ({ elapsed_ms }: Mate) => elapsed_ms ?? Number.MAX_SAFE_INTEGER;
  return [...new Map(all.map((mate) => [mate.name, mate])).values()]
    .sort((one, other) => time(one) - time(other) || Number(other.has_won) - Number(one.has_won))
    .slice(0, MOST_NAMED);
}

function MateLink({ mate, showsTime }: { mate: Mate; showsTime: boolean }) {
  const { name, simulated, league, has_won, has_resigned, elapsed_ms } = mate;
  const [Icon, state] = has_won
    ? [Check, t("won")]
    : has_resigned
      ? [Flag, t("resigned")]
      : [Hourglass, t("started")];
  return (
    <a href={`/leagues/${league}`}>
      <bdi>{name}</bdi> {simulated && <span class="tag">{t("simulated")}</span>}{" "}
      {showsTime && elapsed_ms !== null ? (
        <strong>{clock(elapsed_ms)}</strong>
      ) : (
        <Icon size={16} role="img" aria-label={state} />
      )}
    </a>
  );
}

export function ResultLine({ daily, leagues }: Pick<Shapes["Glance"], "daily" | "leagues">) {
  const { attempt } = daily;
  const mates = matesIn(leagues);
  return (
    <>
      {attempt && hasEnded(attempt) && (
        <a class="result-line" href="/daily">
          {isWin(attempt) ? <Check /> : <Flag />}
          <strong>{headline(daily, attempt)}</strong>
          <ChevronRight />
        </a>
      )}
      {mates.length > 0 && (
        <ul class="mates-today" aria-label={t("Friends today")}>
          {mates.map((mate) => (
            <li key={mate.name}>
              <MateLink mate={mate} showsTime={!attempt?.relaxed} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
