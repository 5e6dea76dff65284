import { CalendarDays, Users } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Daily, LiveBoard, Shapes } from "../../net/types";
import { LinkButton, Pager } from "../../ui/controls";
import { count, dayName, shiftDay } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { linkTo, Share } from "../../ui/Share";
import { useTicks } from "../../ui/useTicks";
import { daySource, paceMs } from "../daily/day";
import { Leaderboard } from "../daily/Leaderboard";
import { Standings } from "../daily/Standings";
import { Members } from "./Members";

type League = Shapes["League"];

interface DayBoardProps {
  league: League;
  today: Daily;
  firstDay?: string | null;
  onOwnWin(): void;
}

function DayBoard({ league, today, firstDay, onOwnWin }: DayBoardProps) {
  const [earlier, setEarlier] = useState<string>();
  useTicks(10_000); // The day before closes while the page is open.
  const date = earlier ?? today.date;
  const closesAt = Date.parse(today.closes_at) + Date.parse(date) - Date.parse(today.date);
  const turn = (days: number) => () => {
    const next = shiftDay(date, days);
    setEarlier(next < today.date ? next : undefined);
  };
  const hear = ({ results }: LiveBoard) => {
    const isListed = !earlier && results.some((row) => row.player === me.value.name);
    if (isListed && today.attempt?.status !== "won") onOwnWin();
  };
  return (
    <Leaderboard
      date={date}
      league={league.id}
      places={league.members.length}
      closed={closesAt <= serverNow()}
      onLive={hear}
    >
      <Pager
        unit="day"
        onBack={date === firstDay ? undefined : turn(-1)}
        onOn={earlier ? turn(1) : undefined}
      >
        {dayName(date)}
      </Pager>
    </Leaderboard>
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
            </section>
            <div class="halves">
              <Loaded from={today} framed>
                {(found) => (
                  <DayBoard
                    league={league}
                    today={found}
                    firstDay={live.frame?.first_day}
                    onOwnWin={today.reload}
                  />
                )}
              </Loaded>
              <div class="stack">
                <Standings league={id} version={changes} />
                <Members league={league} reload={live.reload} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
