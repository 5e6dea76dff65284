/** The whole of a race has one address, so that one socket carries a player from lobby to podium. */

import { Flag, LogIn } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api, call, Problem } from "../../net/api";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { isFinished } from "../../session/sender";
import { accountPage } from "../../ui/accountPage";
import { LinkButton } from "../../ui/controls";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { Page } from "../../ui/Page";
import { Redirect } from "../../ui/Redirect";
import { t } from "../../words/messages";
import { Lobby } from "./lobby/Lobby";
import { RaceTable } from "./playing/RaceTable";
import { StartingLine } from "./playing/StartingLine";
import { useSeenStart } from "./RematchCall";
import { Results } from "./Results";
import type { Race } from "./race";
import { UnderWay } from "./UnderWay";
import { useRace } from "./useRace";
import { raceTitle } from "./words";
import "./races.css";

const STAGES = { lobby: Lobby, countdown: Lobby, running: UnderWay, finished: Results };

/** Returns the game on the table. It stays there after its end, until the table lets it go. */
function useGameOnTable({ state, game }: Race) {
  const [kept, keep] = useState<Game>();
  const onTable = kept ?? (state === "running" && game && !isFinished(game) ? game : undefined);
  useLayoutEffect(() => keep(onTable), [onTable, kept]);
  return [onTable, () => keep(undefined)] as const;
}

function Stage({ race, live }: { race: Race; live: ReturnType<typeof useRace> }) {
  const props = { race, reload: live.reload };
  const [game, leaveTable] = useGameOnTable(race);
  useSeenStart(race);
  if (game) return <RaceTable key={game.id} {...props} game={game} onLeave={leaveTable} />;
  const awaitsCards = race.state === "countdown" || (race.state === "running" && !race.game);
  if (race.you && awaitsCards && !live.problem) return <StartingLine race={race} />;
  const Body = STAGES[race.state];
  return (
    <Page key={race.state} title={raceTitle(race)} narrow={race.state === "running"}>
      <StaleNote from={live} />
      <Body {...props} />
    </Page>
  );
}

/** A link to a league's race, from a calendar or a chat, often opens where nobody is signed in. */
function NoRace({ why }: { why: string }) {
  return (
    <section class="panel">
      <Empty>
        <p role="alert">{why}</p>
        <div class="tiles">
          {me.value.is_guest && (
            <LinkButton icon={LogIn} label={t("Sign in")} href={accountPage("login")} primary />
          )}
          <LinkButton icon={Flag} label={t("Other races")} href="/races" />
        </div>
      </Empty>
    </section>
  );
}

export function RacePage({ id }: { id: string }) {
  const live = useRace(id);
  if (live.data) return <Stage key={id} race={live.data} live={live} />;
  return (
    <Page title={t("Race")} narrow>
      <h1 class="unseen">{t("Race")}</h1>
      {live.problem?.code === "not_found" ? (
        <NoRace why={live.problem.message} />
      ) : (
        <Loaded from={live} framed>
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}

/** A race's game is played, and its result told, on the race's page. */
export function RaceOfGame({ game }: { game: Game }) {
  const find = async () => {
    const params = { query: { game: game.id } };
    const [race] = (await call(api.GET("/api/v1/races/", { params }))).results;
    if (!race) throw new Problem({ code: "not_found", detail: t("This game’s race is gone.") });
    return race;
  };
  return (
    <LoadedScreen from={useLoad(find, [game.id])}>
      {({ id }) => <Redirect to={`/races/${id}`} />}
    </LoadedScreen>
  );
}
