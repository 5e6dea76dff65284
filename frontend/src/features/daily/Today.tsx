/** Home shows today's deal, and who in the player's leagues has played it. */

import { CalendarDays, Check, Flag, Hourglass, Play } from "lucide-preact";
import { isAway, serverNow, whyAway } from "../../net/api";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { owner } from "../../session/browser";
import { localGamesInPlay } from "../../session/local";
import { LinkButton } from "../../ui/controls";
import { dayName } from "../../ui/format";
import { Loaded, type Loading, StaleNote } from "../../ui/Loaded";
import { PlayerLink } from "../../ui/PlayerLink";
import { browserStorage } from "../../ui/storage";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { DayFacts } from "./DayFacts";
import { resultLabel } from "./resultLabel";
import { Unfinished } from "./Unfinished";

function DailyLink({ attempt }: { attempt: Daily["attempt"] }) {
  if (!attempt) {
    // It takes an account, so for anyone else the one plain way in is to deal.
    const primary = !me.value.is_guest;
    return (
      <LinkButton
        icon={CalendarDays}
        label={t("Play today’s deal")}
        href="/daily"
        primary={primary}
      />
    );
  }
  if (attempt.status !== "won" && !attempt.final) {
    const href = `/play/${attempt.game}`;
    return <LinkButton icon={Play} label={t("Continue today’s deal")} href={href} primary />;
  }
  return <LinkButton icon={CalendarDays} label={resultLabel(attempt)} href="/daily" />;
}

function Progress({ mate }: { mate: Shapes["MateToday"] }) {
  if (mate.has_won) return <Check class="won" role="img" aria-label={t("Won:")} />;
  if (mate.has_resigned) return <Flag role="img" aria-label={t("Resigned:")} />;
  return <Hourglass role="img" aria-label={t("Started:")} />;
}

/** With several leagues, more names would push the next race far down a phone's screen. */
const NAMED_OF_SEVERAL = 2;

function Turnout({ league, isOnly }: { league: Shapes["LeagueToday"]; isOnly: boolean }) {
  const { id, name, others, started } = league;
  const latest = isOnly ? league.latest : league.latest.slice(0, NAMED_OF_SEVERAL);
  const link = (
    <a href={`/leagues/${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
  return (
    <div class="turnout">
      <p>
        {started
          ? rich(
              [
                "{league}: {started} of {count} mate so far",
                "{league}: {started} of {count} mates so far",
              ],
              { league: link, started, count: others },
            )
          : rich("{league}: nobody else yet", { league: link })}
      </p>
      {started > 0 && (
        <ul class="facts">
          {latest.map((mate) => (
            <li key={mate.name}>
              <Progress mate={mate} />
              <PlayerLink name={mate.name} simulated={mate.simulated} />
            </li>
          ))}
          {started > latest.length && (
            <li>{t("and {count} more", { count: started - latest.length })}</li>
          )}
        </ul>
      )}
    </div>
  );
}

function TodayOnline({ daily, leagues }: Shapes["Glance"]) {
  const shared = leagues.filter(({ others }) => others > 0);
  return (
    <>
      <p>{t("{day}: one deal for everyone, proved winnable.", { day: dayName(daily.date) })}</p>
      <DayFacts daily={daily} />
      <DailyLink attempt={daily.attempt} />
      {daily.unfinished && <Unfinished today={daily} />}
      {shared.map((league) => (
        <Turnout key={league.id} league={league} isOnly={shared.length === 1} />
      ))}
    </>
  );
}

function TodayOffline() {
  const today = new Date(serverNow()).toISOString().slice(0, 10);
  const game = localGamesInPlay(browserStorage, owner()).find(({ daily }) => daily === today);
  if (!game) return <p>{t("The daily is ranked, so it needs a connection.")}</p>;
  return (
    <>
      <p>{t("Its clock runs on until your win reaches the cabin, and that needs a connection.")}</p>
      <LinkButton
        icon={Play}
        label={t("Continue today’s deal")}
        href={`/play/${game.id}`}
        primary
      />
    </>
  );
}

export function Today({ glance }: { glance: Loading<Shapes["Glance"]> }) {
  const isOffline = isAway.value && whyAway.value.code === "offline" && !glance.data;
  return (
    <section class="panel stack today">
      <h2>{t("Today’s deal")}</h2>
      {isOffline ? (
        <TodayOffline />
      ) : (
        <Loaded from={glance}>{(found) => <TodayOnline {...found} />}</Loaded>
      )}
      <StaleNote from={glance} />
    </section>
  );
}
