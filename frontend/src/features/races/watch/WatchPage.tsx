/** A room watches a race here. The page needs no hand on it, from the lobby to the last rematch. */

import { Maximize } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { BackHeader } from "../../../ui/BackHeader";
import { IconButton } from "../../../ui/controls";
import { toggleFullscreen } from "../../../ui/fullscreen";
import { StaleNote } from "../../../ui/Loaded";
import { LoadedScreen } from "../../../ui/LoadedScreen";
import { useTitle } from "../../../ui/Page";
import { t } from "../../../words/messages";
import { Countdown, SetStart, TimeLeft } from "../Clocks";
import { Evening } from "../field/Evening";
import { FieldNote, Lanes } from "../field/Lanes";
import { LineUp } from "../field/LineUp";
import { Podium } from "../field/Podium";
import { Ranking } from "../field/Ranking";
import { FIELD_PAGE } from "../field/useField";
import { useNews } from "../field/useNews";
import { QrCode } from "../Invitation";
import { msUntil, type Race } from "../race";
import { SettingsList } from "../SettingsList";
import { useRace } from "../useRace";
import { raceTitle, verdictOf } from "../words";
import { keepScreenAwake } from "./screenAwake";
import "./watch.css";

const MOST_IN_THE_TABLE = 10;
/** This many sledges make one row under the countdown. */
const ON_THE_LINE = 4;

/** However soon someone asks for a rematch, the room sees the podium for this long. */
const PODIUM_MS = 12_000;

/** Goes along to a rematch that is made while the page is open. An old race stays put. */
function useRematch({ rematch, finished_at }: Race): void {
  const { route } = useLocation();
  const known = useRef(rematch);
  useEffect(() => {
    if (!rematch || known.current) return;
    const follow = () => route(`/races/${rematch}/watch`, true);
    const timer = setTimeout(follow, msUntil(finished_at) + PODIUM_MS);
    return () => clearTimeout(timer);
  }, [rematch]);
}

function Gathering({ race }: { race: Race }) {
  return (
    <div class="watch-stage split">
      <div class="watch-column" data-crowd={race.size > 8 || undefined}>
        {race.starts_at && <SetStart at={race.starts_at} />}
        <h2>
          {t(["{count} player on the line", "{count} players on the line"], { count: race.size })}
        </h2>
        <LineUp race={race} racers={race.players} />
      </div>
      <div class="watch-column">
        <Evening race={race} />
        <figure class="watch-code">
          <QrCode race={race} />
          <figcaption>{t("Scan to join")}</figcaption>
        </figure>
      </div>
    </div>
  );
}

function Starting({ race }: { race: Race }) {
  return (
    <div class="watch-stage watch-column">
      <Countdown race={race} />
      <LineUp race={race} racers={race.players.slice(0, ON_THE_LINE)} />
    </div>
  );
}

function Running({ race }: { race: Race }) {
  const news = useNews(race);
  return (
    <>
      <div class="watch-stage watch-lanes">
        <Lanes race={race} racers={race.players} />
      </div>
      <footer>
        <FieldNote race={race} shown={race.players.length} />
        <p class="race-news" role="status">
          {news}
        </p>
      </footer>
    </>
  );
}

function Finished({ race }: { race: Race }) {
  if (!race.finished_at) return <Running race={race} />;
  return (
    <div class="watch-stage split">
      <div class="watch-column">
        <h2 class="winner">
          <bdi>{verdictOf({ ...race, you: null })}</bdi>
        </h2>
        <Podium race={race} />
        {race.rematch && <a href={`/races/${race.rematch}/watch`}>{t("Watch the rematch")}</a>}
      </div>
      <div class="watch-column">
        {race.round > 1 && race.size <= FIELD_PAGE ? (
          <Evening race={race} />
        ) : (
          <section class="panel">
            <Ranking race={race} racers={race.players.slice(0, MOST_IN_THE_TABLE)} />
          </section>
        )}
      </div>
    </div>
  );
}

const STAGES = { lobby: Gathering, countdown: Starting, running: Running, finished: Finished };

function Watched({ race, live }: { race: Race; live: ReturnType<typeof useRace> }) {
  useRematch(race);
  const Stage = STAGES[race.state];
  const isAwaited = race.you && !race.you.done && race.starts_at && race.state !== "finished";
  return (
    <main class="watch">
      <BackHeader href={`/races/${race.id}`} label={isAwaited ? t("To your cards") : t("The race")}>
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("Fullscreen")} onClick={toggleFullscreen} />
        )}
      </BackHeader>
      <div class="blanket">
        <header>
          <div>
            <h1>
              <bdi>{raceTitle(race)}</bdi>
            </h1>
            <SettingsList race={race} />
          </div>
          {race.state === "running" && race.can_join && <QrCode race={race} />}
          {race.state !== "lobby" && race.state !== "countdown" && !race.finished_at && (
            <TimeLeft race={race} />
          )}
        </header>
        <StaleNote from={live} />
        <Stage race={race} />
      </div>
    </main>
  );
}

export function WatchPage({ id }: { id: string }) {
  const live = useRace(id);
  useEffect(keepScreenAwake, []);
  useTitle(live.data ? raceTitle(live.data) : t("Race"));
  return (
    <LoadedScreen from={live}>
      {(race) => <Watched key={id} race={race} live={live} />}
    </LoadedScreen>
  );
}
