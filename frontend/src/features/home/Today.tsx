/** Today's deal, and who in the player's leagues has played it. */

import { CalendarDays, Check, Flag, Hourglass, Play } from "lucide-preact";
import { serverNow } from "../../net/api";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { count, dayName } from "../../ui/format";
import { PlayerLink } from "../../ui/PlayerLink";
import { DayFacts } from "../daily/DayFacts";
import { Unfinished } from "../daily/Unfinished";
import { dailyInPlay } from "../offline/games";
import type { Glance } from "./glance";
import { resultLabel } from "./resultLabel";

function DailyLink({ attempt }: { attempt: Daily["attempt"] }) {
  if (!attempt) {
    // It takes an account, so for anyone else the one plain way in is to deal.
    const primary = !me.value.is_guest;
    return (
      <LinkButton icon={CalendarDays} label="Play today’s deal" href="/daily" primary={primary} />
    );
  }
  if (attempt.status !== "won" && !attempt.final) {
    const href = `/play/${attempt.game}`;
    return <LinkButton icon={Play} label="Continue today’s deal" href={href} primary />;
  }
  return <LinkButton icon={CalendarDays} label={resultLabel(attempt)} href="/daily" />;
}

function Progress({ mate }: { mate: Shapes["MateToday"] }) {
  if (mate.has_won) return <Check class="won" role="img" aria-label="Won:" />;
  if (mate.has_resigned) return <Flag role="img" aria-label="Resigned:" />;
  return <Hourglass role="img" aria-label="Started:" />;
}

/** With several leagues, more names would push the next race far down a phone's screen. */
const NAMED_OF_SEVERAL = 2;

function Turnout({ league, isOnly }: { league: Shapes["LeagueToday"]; isOnly: boolean }) {
  const { id, name, others, started } = league;
  const latest = isOnly ? league.latest : league.latest.slice(0, NAMED_OF_SEVERAL);
  const turnout = started ? `${started} of ${count(others, "mate")} so far` : "nobody else yet";
  return (
    <div class="turnout">
      <p>
        <a href={`/leagues/${id}`}>
          <bdi>{name}</bdi>
        </a>
        : {turnout}
      </p>
      {started > 0 && (
        <ul class="facts">
          {latest.map((mate) => (
            <li key={mate.name}>
              <Progress mate={mate} />
              <PlayerLink name={mate.name} simulated={mate.simulated} />
            </li>
          ))}
          {started > latest.length && <li>and {started - latest.length} more</li>}
        </ul>
      )}
    </div>
  );
}

export function Today({ glance: { daily, leagues } }: { glance: Glance }) {
  const shared = leagues.filter(({ others }) => others > 0);
  return (
    <>
      <p>{dayName(daily.date)}: one deal for everyone, proved winnable.</p>
      <DayFacts daily={daily} />
      <DailyLink attempt={daily.attempt} />
      {daily.unfinished && <Unfinished today={daily} />}
      {shared.map((league) => (
        <Turnout key={league.id} league={league} isOnly={shared.length === 1} />
      ))}
    </>
  );
}

export function TodayOffline() {
  const game = dailyInPlay(new Date(serverNow()).toISOString().slice(0, 10));
  if (!game) return <p>The daily is ranked, so it needs a connection.</p>;
  return (
    <>
      <p>Its clock runs on until your win reaches the cabin, and that needs a connection.</p>
      <LinkButton icon={Play} label="Continue today’s deal" href={`/play/${game.id}`} primary />
    </>
  );
}
