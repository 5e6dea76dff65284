import { CalendarDays } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { LinkButton } from "../../ui/controls";
import { dayName } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { linkTo, Share } from "../../ui/Share";
import { useLoad } from "../../ui/useAsync";
import { fetchDaily } from "../daily/DayFacts";
import { Leaderboard } from "../daily/Leaderboard";
import { Standings } from "../daily/Standings";
import { Page } from "../Page";
import { Members } from "./Members";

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
                  <p class="aside">{dayName(daily.date)}</p>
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
              <Leaderboard
                date={daily.date}
                league={id}
                places={league.members.length}
                onLive={hear}
              />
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
