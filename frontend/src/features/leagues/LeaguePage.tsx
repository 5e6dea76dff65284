import { CalendarDays, Crown, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useChoice } from "../../ui/address";
import { LinkButton, Segments } from "../../ui/controls";
import { count, dayName } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { linkTo, Share } from "../../ui/Share";
import { daySource, paceMs } from "../daily/day";
import { Standings } from "../daily/Standings";
import { Champions } from "./Champions";
import { DayBoard } from "./DayBoard";
import { LeagueTournaments } from "./LeagueTournaments";
import { Members } from "./Members";
import "./league.css";

type League = Shapes["League"];

const VIEWS: [string, string][] = [
  ["day", "The day"],
  ["standings", "Standings"],
  ["tournaments", "Races"],
  ["members", "Members"],
];

function Reigning({ champion }: { champion: Shapes["WeekChampion"] }) {
  return (
    <p class="reigning">
      <Crown />
      <PlayerLink name={champion.player} simulated={champion.simulated} />
      <span class="aside">won the week of {dayName(champion.since, "short")}</span>
    </p>
  );
}

function NoLeague() {
  return (
    <Page title="League" narrow>
      <section class="panel">
        <Empty>
          <p role="alert">You are not in this league, or it has been deleted.</p>
          <LinkButton icon={Users} label="Your leagues" href="/leagues" />
        </Empty>
      </section>
    </Page>
  );
}

export function LeaguePage({ id }: { id: string }) {
  const live = useLive<League, Shapes["LiveLeague"]>(
    {
      read: () =>
        call(api.GET("/api/v1/leagues/{league_id}/", { params: { path: { league_id: id } } })),
      socket: { type: "league", path: () => `leagues/${id}/`, apply: (_, { league }) => league },
    },
    [id],
  );
  const today = useLive(daySource("today"), []);
  const daily = today.data;
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    if (!live.frame) return;
    const wait = Math.random() * paceMs(live.frame.league.members.length);
    const timer = setTimeout(() => setChanges((old) => old + 1), wait);
    return () => clearTimeout(timer);
  }, [live.frame, daily?.date]);
  const [view, show] = useChoice("view", VIEWS);
  const champion = live.frame?.champion;
  if (live.problem?.code === "not_found") return <NoLeague />;
  return (
    <Page title={live.data?.name ?? "League"}>
      <StaleNote from={live.problem ? live : today} />
      <Loaded from={live} framed>
        {(league) => (
          <>
            <section class="panel">
              <header>
                <div>
                  <h1>
                    <bdi>{league.name}</bdi>
                  </h1>
                  <p class="aside">{count(league.members.length, "member")}</p>
                </div>
                <div class="tiles">
                  <Share
                    key={league.invite}
                    label="Invite by link"
                    text={() => linkTo(`/join/${league.invite}`)}
                  />
                  {daily && (daily.attempt?.status ?? "playing") === "playing" && (
                    <LinkButton
                      icon={CalendarDays}
                      label="Play today’s deal"
                      href="/daily"
                      primary
                    />
                  )}
                </div>
              </header>
              {champion && <Reigning champion={champion} />}
              <div class="league-views">
                <Segments label="Show" options={VIEWS} value={view} onChange={show} />
              </div>
            </section>
            <div class="halves">
              <div data-chosen={String(view === "day")}>
                <Loaded from={today} framed>
                  {(found) => (
                    <DayBoard
                      league={league}
                      today={found}
                      firstDay={live.frame?.first_day}
                      onFinished={today.reload}
                    />
                  )}
                </Loaded>
              </div>
              <div class="stack league-rest">
                <div class="stack" data-chosen={String(view === "standings")}>
                  <Standings league={id} version={changes} />
                  <Champions league={id} latest={champion} />
                </div>
                <div data-chosen={String(view === "tournaments")}>
                  <LeagueTournaments league={league} />
                </div>
                <div data-chosen={String(view === "members")}>
                  <Members league={league} reload={live.reload} />
                </div>
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
