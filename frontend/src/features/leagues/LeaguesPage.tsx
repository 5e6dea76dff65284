import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { newId } from "../../net/ids";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import { Empty, Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { SignUpPrompt } from "../account/SignUpPrompt";
import { afterMidnightMs, POLL_MS } from "../daily/day";
import { NameForm } from "./NameForm";

const activityText = (count: number, played: number): string =>
  played
    ? t(["{count} member, {played} played today", "{count} members, {played} played today"], {
        count,
        played,
      })
    : t(["{count} member, none played today yet", "{count} members, none played today yet"], {
        count,
      });

function OwnLeagues() {
  const { route } = useLocation();
  const leagues = useLive(
    {
      read: () => call(api.GET("/api/v1/leagues/")),
      expiresInMs: () => Math.min(POLL_MS, afterMidnightMs()),
    },
    [],
  );
  const [id] = useState(newId);
  const create = async (name: string) => {
    const league = await call(api.POST("/api/v1/leagues/", { body: { id, name } }));
    route(`/leagues/${league.id}`);
  };
  return (
    <>
      <Loaded from={leagues}>
        {({ results }) =>
          results.length ? (
            <ul class="list">
              {results.map(({ id, name, members, started_today }) => (
                <li key={id}>
                  <a href={`/leagues/${id}`}>
                    <span>
                      <bdi>{name}</bdi>
                      <span class="aside">{activityText(members.length, started_today)}</span>
                    </span>
                    <ChevronRight />
                  </a>
                </li>
              ))}
            </ul>
          ) : (
            <Empty>
              <p>{t("You are in no league yet. Make one, or ask a friend for their link.")}</p>
            </Empty>
          )
        }
      </Loaded>
      <NameForm label={t("Name of a new league")} action={t("Make a league")} onSubmit={create} />
    </>
  );
}

export function LeaguesPage() {
  return (
    <Page title={t("Leagues")} narrow>
      <section class="panel stack">
        <h1>{t("Leagues")}</h1>
        <p>{t("A private leaderboard for your family, club or office, on the same daily deal.")}</p>
        {me.value.is_guest ? (
          <SignUpPrompt label={t("Sign up to make a league")} />
        ) : (
          <OwnLeagues />
        )}
      </section>
    </Page>
  );
}
