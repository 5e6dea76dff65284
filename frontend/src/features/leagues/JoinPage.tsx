import { Users } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import { Button, LinkButton } from "../../ui/controls";
import { count } from "../../ui/format";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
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
    <Page title="An invitation" narrow>
      <section class="panel stack">
        <h1>An invitation</h1>
        <Loaded from={invitation}>
          {({ name, size, league }) => (
            <>
              <p>
                <bdi class="verdict">{name}</bdi> is a private league with {count(size, "member")}.
                They will see how you get on with each daily, and you will see how they do.
              </p>
              {league && (
                <LinkButton
                  icon={Users}
                  label="You are in: open the league"
                  href={`/leagues/${league}`}
                  primary
                />
              )}
              {me.value.is_guest && <SignUpPrompt to="join" />}
              {!league && !me.value.is_guest && (
                <Button icon={Users} label="Join the league" primary onClick={() => run(join)} />
              )}
              <ProblemNote problem={problem} />
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
