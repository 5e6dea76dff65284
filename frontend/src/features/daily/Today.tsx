/** Home shows today's deal: its start, the way back in, or its result. */

import { CalendarDays, Play } from "lucide-preact";
import { isAway, whyAway } from "../../net/api";
import { me } from "../../net/me";
import { today } from "../../net/today";
import type { Daily, Shapes } from "../../net/types";
import { owner } from "../../session/browser";
import { localGamesInPlay } from "../../session/local";
import { LinkButton } from "../../ui/controls";
import { dayName } from "../../ui/format";
import { Loaded, type Loading, StaleNote } from "../../ui/Loaded";
import { browserStorage } from "../../ui/storage";
import { t } from "../../words/messages";
import { DayFacts } from "./DayFacts";
import { WHAT_IT_IS } from "./day";
import { hasEnded } from "./result/outcome";
import { ResultLine } from "./result/ResultLine";
import { Start } from "./Start";
import { StillOpen } from "./StillOpen";

const Continue = ({ game }: { game: string }) => (
  <LinkButton icon={Play} label={t("Continue today’s deal")} href={`/play/${game}`} primary />
);

function WayIn({ daily: { date, attempt, closed } }: { daily: Daily }) {
  if (attempt) return hasEnded(attempt) ? null : <Continue game={attempt.game} />;
  // It takes an account, so for anyone else the one plain way in is to deal.
  if (me.value.is_guest || closed) {
    return <LinkButton icon={CalendarDays} label={t("Play today’s deal")} href="/daily" />;
  }
  return <Start date={date} />;
}

function TodayOnline({ daily, leagues }: Shapes["Glance"]) {
  return (
    <>
      {me.value.is_guest && <p>{t(WHAT_IT_IS)}</p>}
      <DayFacts daily={daily} />
      <WayIn daily={daily} />
      <ResultLine daily={daily} leagues={leagues} />
      <StillOpen daily={daily} />
    </>
  );
}

function TodayOffline() {
  const game = localGamesInPlay(browserStorage, owner()).find(({ daily }) => daily === today());
  if (!game) return <p>{t("The daily needs a connection.")}</p>;
  return (
    <>
      <p>
        {game.terms.clock === "server"
          ? t("Its clock runs on until your win reaches the cabin, and that needs a connection.")
          : t("Your win counts once it reaches the cabin, and that needs a connection.")}
      </p>
      <Continue game={game.id} />
    </>
  );
}

export function Today({ glance }: { glance: Loading<Shapes["Glance"]> }) {
  const isOffline = isAway.value && whyAway.value.code === "offline" && !glance.data;
  return (
    <section class="panel stack today">
      <header>
        <h2>{t("Today’s deal")}</h2>
        {glance.data && <a href="/daily">{dayName(glance.data.daily.date)}</a>}
      </header>
      {isOffline ? (
        <TodayOffline />
      ) : (
        <Loaded from={glance}>{(found) => <TodayOnline {...found} />}</Loaded>
      )}
      <StaleNote from={glance} />
    </section>
  );
}
