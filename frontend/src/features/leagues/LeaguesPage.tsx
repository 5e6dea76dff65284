import { ChevronRight, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { newId } from "../../net/ids";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Share } from "../../ui/Share";
import { t } from "../../words/messages";
import { SignUpPrompt } from "../account/SignUpPrompt";
import { afterMidnightMs, POLL_MS } from "../daily/day";
import { invitationLink } from "../results/invitations";
import { leagueName } from "./leagueName";
import { NameForm } from "./NameForm";
import "./league.css";

const activityText = (count: number, played: number): string =>
  played
    ? t(["{count} member, {played} played today", "{count} members, {played} played today"], {
        count,
        played,
      })
    : t(["{count} member, none played today yet", "{count} members, none played today yet"], {
        count,
      });

type Listed = Shapes["ListedLeague"];

function Row({ league }: { league: Listed }) {
  const { id, is_pair, members, started_today } = league;
  return (
    <li>
      <a href={`/leagues/${id}`}>
        <span>
          <bdi>{leagueName(league)}</bdi>
          {!is_pair && <span class="aside">{activityText(members.length, started_today)}</span>}
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}

/** A pair that nobody has joined is only a link that was sent. */
const isListed = ({ is_pair, members }: Listed) => !is_pair || members.length > 1;

function OwnLeagues() {
  const { route } = useLocation();
  const leagues = useLive(
    {
      read: async () => (await call(api.GET("/api/v1/leagues/"))).results.filter(isListed),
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
        {(listed) =>
          listed.length > 0 && (
            <ul class="list">
              {listed.map((league) => (
                <Row key={league.id} league={league} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Share
        icon={UserPlus}
        label={t("Compare with a friend")}
        primary={!leagues.data?.length}
        text={invitationLink}
      />
      <details class="for-a-group">
        <summary>{t("For a family, club or office")}</summary>
        <NameForm label={t("Name of a new league")} action={t("Make a league")} onSubmit={create} />
      </details>
    </>
  );
}

export function LeaguesPage() {
  return (
    <Page title={t("Friends")} narrow>
      <section class="panel stack">
        <h1>{t("Friends")}</h1>
        <p>{t("Send someone a link, and see each other’s times on the daily deal.")}</p>
        {me.value.is_guest ? <SignUpPrompt label={t("Sign up to compare")} /> : <OwnLeagues />}
      </section>
    </Page>
  );
}
