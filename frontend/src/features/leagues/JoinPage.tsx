import { Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { Button, LinkButton } from "../../ui/controls";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { load, store } from "../../ui/storage";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { SignUpPrompt } from "../account/SignUpPrompt";
import "./league.css";

type Invitation = Shapes["Invitation"];

/** This holds the token that a guest left to sign up for. An address could not be trusted with it. */
const ACCEPTING = "accepting";

function heading({ sender, is_pair, name }: Invitation): ComponentChildren {
  if (!sender) return t("An invitation");
  const values = { sender: <PlayerLink {...sender} plain />, league: <bdi>{name}</bdi> };
  return is_pair
    ? rich("{sender} invites you", values)
    : rich("{sender} invites you to {league}", values);
}

function Terms({ is_pair, name, size }: Invitation) {
  if (is_pair) {
    return (
      <p>
        {size > 1
          ? t("Play the same FreeCell deal each day. The three of you will see each other’s times.")
          : t("Play the same FreeCell deal each day, and see each other’s times.")}
      </p>
    );
  }
  return (
    <p>
      {rich(
        [
          "{league} is a private league with {count} member. You all play the same FreeCell deal each day, and see each other’s times.",
          "{league} is a private league with {count} members. You all play the same FreeCell deal each day, and see each other’s times.",
        ],
        { league: <bdi class="verdict">{name}</bdi>, count: size },
      )}
    </p>
  );
}

export function JoinPage({ token }: { token: string }) {
  const { route } = useLocation();
  const params = { params: { path: { token } } };
  const read = () => call(api.GET("/api/v1/invitations/{token}/", params));
  const invitation = useLive({ read }, [token]);
  const { run, problem } = useAction();
  const accept = async () => {
    const league = await call(api.POST("/api/v1/invitations/{token}/", params));
    route(`/leagues/${league.id}`, true);
  };
  useEffect(() => {
    if (me.value.is_guest || load(ACCEPTING) !== token) return;
    store(ACCEPTING, null);
    run(accept);
  }, [token]);
  const found = invitation.data;
  return (
    <Page title={t("An invitation")} narrow>
      <section class="panel stack invited">
        <img src="/static/previews/invitation.jpg" alt="" width="1200" height="630" />
        <h1>{found && !found.league ? heading(found) : t("An invitation")}</h1>
        <Loaded from={invitation}>
          {({ league }) =>
            league ? (
              <>
                <p>{t("You are in already. This link is for someone else to open.")}</p>
                <LinkButton
                  icon={Users}
                  label={t("See the day")}
                  href={`/leagues/${league}`}
                  primary
                />
              </>
            ) : (
              <>
                {found && <Terms {...found} />}
                {me.value.is_guest ? (
                  <SignUpPrompt
                    label={t("Sign up to accept")}
                    onSignUp={() => store(ACCEPTING, token)}
                  />
                ) : (
                  <Button icon={Users} label={t("Accept")} primary onClick={() => run(accept)} />
                )}
                <ProblemNote problem={problem} />
              </>
            )
          }
        </Loaded>
      </section>
    </Page>
  );
}
