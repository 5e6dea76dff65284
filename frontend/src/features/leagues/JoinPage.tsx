import { Users } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import { Button, LinkButton } from "../../ui/controls";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { SignUpPrompt } from "../account/SignUpPrompt";

export function JoinPage({ token }: { token: string }) {
  const { route } = useLocation();
  const params = { params: { path: { token } } };
  const read = () => call(api.GET("/api/v1/invitations/{token}/", params));
  const invitation = useLive({ read }, [token]);
  const { run, problem } = useAction();
  const join = async () => {
    const league = await call(api.POST("/api/v1/invitations/{token}/", params));
    route(`/leagues/${league.id}`, true);
  };
  return (
    <Page title={t("An invitation")} narrow>
      <section class="panel stack">
        <h1>{t("An invitation")}</h1>
        <Loaded from={invitation}>
          {({ name, size, league }) => (
            <>
              <p>
                {rich(
                  [
                    "{league} is a private league with {count} member. They will see how you get on with each daily, and you will see how they do.",
                    "{league} is a private league with {count} members. They will see how you get on with each daily, and you will see how they do.",
                  ],
                  { league: <bdi class="verdict">{name}</bdi>, count: size },
                )}
              </p>
              {league && (
                <LinkButton
                  icon={Users}
                  label={t("You are in: open the league")}
                  href={`/leagues/${league}`}
                  primary
                />
              )}
              {me.value.is_guest && <SignUpPrompt label={t("Sign up to join")} />}
              {!league && !me.value.is_guest && (
                <Button
                  icon={Users}
                  label={t("Join the league")}
                  primary
                  onClick={() => run(join)}
                />
              )}
              <ProblemNote problem={problem} />
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
