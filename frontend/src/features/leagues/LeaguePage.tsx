import { CalendarDays, Crown, UserPlus, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useChoice } from "../../ui/address";
import { LinkButton, Segments } from "../../ui/controls";
import { dayName } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { Share } from "../../ui/Share";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { daySource, paceMs } from "../daily/day";
import { Standings } from "../daily/Standings";
import { invitationLink } from "../results/invitations";
import { Champions } from "./Champions";
import { DayLeaderboard } from "./DayLeaderboard";
import { LeagueTournaments } from "./LeagueTournaments";
import { leagueName } from "./leagueName";
import { Members, StopComparing } from "./Members";
import "./league.css";

type League = Shapes["League"];

function Reigning({ champion }: { champion: Shapes["WeekChampion"] }) {
  return (
    <p class="reigning">
      <Crown />
      {rich("{name} {aside}won the week of {day}{/aside}", {
        name: <PlayerLink name={champion.player} simulated={champion.simulated} />,
        aside: <span class="aside" />,
        day: dayName(champion.since, "short"),
      })}
    </p>
  );
}

function NoLeague() {
  return (
    <Page title={t("Friends")} narrow>
      <section class="panel">
        <Empty>
          <p role="alert">{t("You are not in this group, or it has ended.")}</p>
          <LinkButton icon={Users} label={t("Your friends")} href="/leagues" />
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
  const changed = live.frame?.league ?? (live.isPolled && live.data);
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    if (!changed) return;
    const wait = Math.random() * paceMs(changed.members.length);
    const timer = setTimeout(() => setChanges((old) => old + 1), wait);
    return () => clearTimeout(timer);
  }, [changed, daily?.date]);
  const views: [string, string][] = [
    ["day", t("The day")],
    ["standings", t("Standings")],
  ];
  if (!live.data?.is_pair) views.push(["tournaments", t("Races")], ["members", t("Members")]);
  const [view, show] = useChoice("view", views);
  const champion = live.frame?.champion;
  if (live.problem?.code === "not_found") return <NoLeague />;
  return (
    <Page title={live.data ? leagueName(live.data) : t("Friends")}>
      <StaleNote from={live.problem ? live : today} />
      <Loaded from={live} framed>
        {(league) => (
          <>
            <section class="panel">
              <header>
                <div>
                  <h1>
                    <bdi>{leagueName(league)}</bdi>
                  </h1>
                  {!league.is_pair && (
                    <p class="aside">
                      {t(["{count} member", "{count} members"], { count: league.members.length })}
                    </p>
                  )}
                </div>
                <div class="tiles">
                  <Share
                    key={league.invite}
                    icon={UserPlus}
                    label={t("Invite by link")}
                    text={() => invitationLink(id)}
                  />
                  {daily && (daily.attempt?.status ?? "playing") === "playing" && (
                    <LinkButton
                      icon={CalendarDays}
                      label={t("Play today’s deal")}
                      href="/daily"
                      primary
                    />
                  )}
                </div>
              </header>
              {champion && <Reigning champion={champion} />}
              <div class="league-views">
                <Segments label={t("Show")} options={views} value={view} onChange={show} />
              </div>
            </section>
            <div class="halves">
              <div data-chosen={String(view === "day")}>
                <Loaded from={today} framed>
                  {(found) => (
                    <DayLeaderboard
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
                {league.is_pair ? (
                  <div class="stack" data-chosen={String(view === "standings")}>
                    <StopComparing pair={league} />
                  </div>
                ) : (
                  <>
                    <div data-chosen={String(view === "tournaments")}>
                      <LeagueTournaments league={league} />
                    </div>
                    <div data-chosen={String(view === "members")}>
                      <Members league={league} reload={live.reload} />
                    </div>
                  </>
                )}
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
