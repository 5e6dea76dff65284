import { Coffee, Flame, Snowflake, ThumbsUp } from "lucide-preact";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import type { Member } from "./boards";

type Kind = NonNullable<Shapes["Reacting"]["reaction"]>;

const KINDS = [
  { kind: "bravo", name: "Well played", Icon: ThumbsUp },
  { kind: "fire", name: "On fire", Icon: Flame },
  { kind: "cool", name: "Cool head", Icon: Snowflake },
  { kind: "cocoa", name: "Hard luck", Icon: Coffee },
] as const satisfies ({ kind: Kind } & Record<string, unknown>)[];

const givenTo = ({ reactions }: Member) =>
  KINDS.flatMap((each) => {
    const givers = reactions[each.kind];
    return givers ? [{ ...each, givers, isOwn: givers.includes(me.value.id ?? 0) }] : [];
  });

export function ReactionCounts({ to }: { to: Member }) {
  const given = givenTo(to);
  return given.length ? (
    <ul class="reactions">
      {given.map(({ kind, name, Icon, givers, isOwn }) => (
        <li key={kind} class={isOwn ? "tag given" : "tag"}>
          <Icon size={14} />
          <span class="unseen">{name}: </span>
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

/** Who reacted to a result and, unless it is one's own, the way to join them. */
export function ReactionDialog({ league, date, to, onReacted, onClose }: Props) {
  const { run, problem } = useAction();
  const given = givenTo(to);
  const own = given.find(({ isOwn }) => isOwn)?.kind;
  const isMine = to.id === me.value.id;
  const names = new Map(league.members.map(({ id, name }) => [id, name]));
  const react = async (reaction: Kind | null) => {
    const params = { path: { league_id: league.id, date, member_id: to.id } };
    const route = "/api/v1/leagues/{league_id}/daily/{date}/members/{member_id}/reaction/";
    await call(api.PUT(route, { params, body: { reaction } }));
    onReacted();
    onClose();
  };
  return (
    <Dialog title={isMine ? "Your result" : `${to.player}’s result`} onClose={onClose}>
      {!isMine && (
        <div class="tiles reaction-choices">
          {KINDS.map(({ kind, name, Icon }) => (
            <button
              key={kind}
              type="button"
              aria-pressed={kind === own}
              onClick={() => run(() => react(kind === own ? null : kind))}
            >
              <Icon />
              {name}
            </button>
          ))}
        </div>
      )}
      <ProblemNote problem={problem} />
      {given.map(({ kind, name, givers }) => (
        <p key={kind}>
          <strong>{name}</strong>
          <span class="aside">{givers.flatMap((id) => names.get(id) ?? []).join(", ")}</span>
        </p>
      ))}
      {own && <p class="aside">Choose yours again to take it back.</p>}
    </Dialog>
  );
}
