import { Coffee, Flame, Snowflake, ThumbsUp } from "lucide-preact";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { Dialog } from "../../ui/Dialog";
import { list } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { phrase, t } from "../../words/messages";
import type { Member } from "./orders";

type Reaction = NonNullable<Shapes["Reacting"]["reaction"]>;

const REACTIONS = [
  { code: "bravo", name: phrase("Well played"), Icon: ThumbsUp },
  { code: "fire", name: phrase("On fire"), Icon: Flame },
  { code: "cool", name: phrase("Cool head"), Icon: Snowflake },
  { code: "cocoa", name: phrase("Hard luck"), Icon: Coffee },
] as const satisfies ({ code: Reaction } & Record<string, unknown>)[];

const givenTo = ({ reactions }: Member) =>
  REACTIONS.flatMap((each) => {
    const givers = reactions[each.code];
    return givers ? [{ ...each, givers, isOwn: givers.includes(me.value.id ?? 0) }] : [];
  });

export function ReactionCounts({ to }: { to: Member }) {
  const given = givenTo(to);
  return given.length ? (
    <ul class="reactions">
      {given.map(({ code, name, Icon, givers, isOwn }) => (
        <li key={code} class={isOwn ? "tag given" : "tag"}>
          <Icon size={14} />
          <span class="unseen">{t("{reaction}:", { reaction: name })} </span>
          {givers.length}
        </li>
      ))}
    </ul>
  ) : null;
}

interface Props {
  league: Shapes["League"];
  date: string;
  to: Member;
  onReacted(): void;
  onClose(): void;
}

/** Shows who reacted to a result and, unless it is the viewer's own, offers the reactions. */
export function ReactionDialog({ league, date, to, onReacted, onClose }: Props) {
  const { run, problem } = useAction();
  const given = givenTo(to);
  const own = given.find(({ isOwn }) => isOwn)?.code;
  const isMine = to.id === me.value.id;
  const names = new Map(league.members.map(({ id, name }) => [id, name]));
  const react = async (reaction: Reaction | null) => {
    const params = { path: { league_id: league.id, date, member_id: to.id } };
    const route = "/api/v1/leagues/{league_id}/daily/{date}/members/{member_id}/reaction/";
    await call(api.PUT(route, { params, body: { reaction } }));
    onReacted();
    onClose();
  };
  return (
    <Dialog
      title={isMine ? t("Your result") : t("{name}’s result", { name: to.player })}
      onClose={onClose}
    >
      {!isMine && (
        <div class="tiles reaction-choices">
          {REACTIONS.map(({ code, name, Icon }) => (
            <button
              key={code}
              type="button"
              aria-pressed={code === own}
              onClick={() => run(() => react(code === own ? null : code))}
            >
              <Icon />
              {t(name)}
            </button>
          ))}
        </div>
      )}
      <ProblemNote problem={problem} />
      {given.map(({ code, name, givers }) => (
        <p key={code}>
          <strong>{t(name)}</strong>
          <span class="aside">{list(givers.flatMap((id) => names.get(id) ?? []))}</span>
        </p>
      ))}
      {own && <p class="aside">{t("Choose yours again to take it back.")}</p>}
    </Dialog>
  );
}
