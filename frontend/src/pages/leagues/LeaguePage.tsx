import { CalendarDays } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, serverNow } from "../../net/api";
import type { Daily, Shapes } from "../../net/types";
import { LinkButton, Pager } from "../../ui/controls";
import { count, DAY_MS, dayName, shiftDay } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { linkTo, Share } from "../../ui/Share";
import { useLoad } from "../../ui/useAsync";
import { fetchDaily } from "../daily/DayFacts";
import { Leaderboard } from "../daily/Leaderboard";
import { Standings } from "../daily/Standings";
import { Page } from "../Page";
import { Members } from "./Members";

interface DayBoardProps {
  league: Shapes["League"];
  today: Daily;
  onLive(): void;
}

function DayBoard({ league, today, onLive }: DayBoardProps) {
  const [ago, setAgo] = useState(0);
  const date = shiftDay(today.date, -ago);
  const firstDay = useLoad(() => call(api.GET("/api/v1/me/calendar/")), []).data?.first_day;
  return (
    <Leaderboard
      date={date}
      league={league.id}
      places={league.members.length}
      closed={ago > 0 && Date.parse(today.closes_at) - ago * DAY_MS <= serverNow()}
      onLive={ago ? undefined : onLive}
    >
      <Pager
        unit="day"
        onBack={firstDay && firstDay < date ? () => setAgo(ago + 1) : undefined}
        onOn={ago ? () => setAgo(ago - 1) : undefined}
      >
        {dayName(date)}
      </Pager>
    </Leaderboard>
  );
}

export function LeaguePage({ id }: { id: string }) {
  const [changes, setChanges] = useState(0);
  const loading = useLoad(
    () =>
      Promise.all([
        call(api.GET("/api/v1/leagues/{league_id}/", { params: { path: { league_id: id } } })),
        fetchDaily("today"),
      ]),
    [id],
  );
  const hear = () => {
    setChanges(changes + 1);
    if (changes) loading.reload();
  };
  return (
    <Page title={loading.data?.[0].name ?? "League"}>
      <Loaded from={loading} framed>
        {([league, daily]) => (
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
                  {daily.attempt?.status !== "won" && (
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
              <DayBoard league={league} today={daily} onLive={hear} />
              <div class="stack">
                <Standings league={id} version={changes} />
                <Members league={league} reload={loading.reload} />
              </div>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
