import { Crown, DoorOpen, RefreshCw, Trash2, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call, nullOn } from "../../net/api";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { Confirm } from "../../ui/Confirm";
import { Button, IconButton } from "../../ui/controls";
import { PlayerLink } from "../../ui/PlayerLink";
import { t } from "../../words/messages";
import { NameForm } from "./NameForm";

interface Question {
  title: string;
  text: string;
  yes: string;
  work(): Promise<unknown>;
}

/** What is to go may be gone already, as when the answer to a first try was lost. */
const unlessGone = nullOn("not_found");

const deleteLeague = (league_id: string) =>
  call(api.DELETE("/api/v1/leagues/{league_id}/", { params: { path: { league_id } } })).catch(
    unlessGone,
  );

export function StopComparing({ pair }: { pair: Shapes["League"] }) {
  const { route } = useLocation();
  const [isAsking, setAsking] = useState(false);
  const stop = async () => {
    await deleteLeague(pair.id);
    route("/leagues");
  };
  return (
    <>
      <Button icon={DoorOpen} label={t("Stop comparing")} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t("Stop comparing?")}
          yes={t("Stop")}
          onYes={stop}
          onClose={() => setAsking(false)}
        >
          <p>{t("You will no longer see each other’s dailies here.")}</p>
        </Confirm>
      )}
    </>
  );
}

export function Members({ league, reload }: { league: Shapes["League"]; reload(): void }) {
  const { route } = useLocation();
  const [question, ask] = useState<Question | null>(null);
  const params = { params: { path: { league_id: league.id } } };
  const leave = () => route("/leagues");
  const change = (body: Shapes["LeagueChanges"]) =>
    call(api.PATCH("/api/v1/leagues/{league_id}/", { ...params, body })).then(reload);
  const remove = (member_id: number) =>
    call(
      api.DELETE("/api/v1/leagues/{league_id}/members/{member_id}/", {
        params: { path: { league_id: league.id, member_id } },
      }),
    ).catch(unlessGone);

  const handOver = ({ id, name }: Shapes["Member"]) =>
    ask({
      title: t("Hand the league over?"),
      text: t("{name} becomes its owner, and you stay a member.", { name }),
      yes: t("Hand over"),
      work: () => change({ owner: id }),
    });
  const dismiss = ({ id, name }: Shapes["Member"]) =>
    ask({
      title: t("Remove this member?"),
      text: t("{name} can come back by the invitation, unless you replace it.", { name }),
      yes: t("Remove"),
      work: () => remove(id).then(reload),
    });
  const replaceInvite = () =>
    ask({
      title: t("Replace the invitation?"),
      text: t("Every old link stops working. Members stay."),
      yes: t("Replace"),
      work: () => call(api.POST("/api/v1/leagues/{league_id}/invite/", params)).then(reload),
    });
  const disband = () =>
    ask({
      title: t("Delete the league?"),
      text: t("It goes for every member. Their games stay theirs."),
      yes: t("Delete"),
      work: () => deleteLeague(league.id).then(leave),
    });
  const depart = () =>
    ask({
      title: t("Leave the league?"),
      text: t("You will need an invitation to come back."),
      yes: t("Leave"),
      work: () => remove(me.value.id ?? 0).then(leave),
    });

  return (
    <section class="panel">
      <h2>{t("Members")}</h2>
      <ul class="list">
        {league.members.map((member) => (
          <li key={member.id}>
            <PlayerLink name={member.name} simulated={member.simulated} />
            {member.is_owner && <span class="tag">{t("owner")}</span>}
            {league.is_owner && !member.is_owner && (
              <>
                <IconButton
                  icon={Crown}
                  label={t("Hand over to {name}", { name: member.name })}
                  onClick={() => handOver(member)}
                />
                <IconButton
                  icon={UserMinus}
                  label={t("Remove {name}", { name: member.name })}
                  onClick={() => dismiss(member)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {!league.is_owner && (
        <Button icon={DoorOpen} label={t("Leave the league")} onClick={depart} />
      )}
      {league.is_owner && (
        <details>
          <summary>{t("Manage the league")}</summary>
          <NameForm
            key={league.name}
            label={t("Name")}
            action={t("Rename")}
            initial={league.name}
            onSubmit={(name) => change({ name })}
          />
          <div class="tiles">
            <Button icon={RefreshCw} label={t("Replace the link")} onClick={replaceInvite} />
            <Button icon={Trash2} label={t("Delete the league")} onClick={disband} />
          </div>
        </details>
      )}
      {question && (
        <Confirm
          title={question.title}
          yes={question.yes}
          onYes={question.work}
          onClose={() => ask(null)}
        >
          <p>{question.text}</p>
        </Confirm>
      )}
    </section>
  );
}
