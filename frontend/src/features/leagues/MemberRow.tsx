import { Eye, MessageCircleHeart, SmilePlus } from "lucide-preact";
import { me } from "../../net/me";
import { IconButton } from "../../ui/controls";
import { PlayerLink } from "../../ui/PlayerLink";
import { t } from "../../words/messages";
import { PerfectTag } from "../results/PerfectTag";
import { hasFinished, type Member } from "./orders";
import { ReactionCounts } from "./Reactions";

interface Props {
  league: string;
  member: Member;
  words: [figure: string, below: string];
  onReactions(): void;
}

export function MemberRow({ league, member, words: [figure, below], onReactions }: Props) {
  const { player, game, state } = member;
  const isOwn = member.id === me.value.id;
  return (
    <tr class={isOwn ? "own" : undefined} data-state={state}>
      <td>{member.rank}</td>
      <th scope="row">
        <PlayerLink name={player} simulated={member.simulated} />
        <div class="marks">
          {game && !isOwn && (
            <a
              href={`/replay/${game}?vs=mine&league=${league}`}
              aria-label={t("Watch {name}’s game", { name: player })}
            >
              <Eye size={16} /> {t("Watch")}
            </a>
          )}
          {member.perfect && <PerfectTag />}
          <ReactionCounts to={member} />
        </div>
      </th>
      <td>
        <span class="figure">{figure}</span> <span class="aside">{below}</span>
      </td>
      <td>
        {hasFinished(member) && !isOwn && (
          <IconButton
            icon={SmilePlus}
            label={t("React to {name}", { name: player })}
            onClick={onReactions}
          />
        )}
        {isOwn && Object.keys(member.reactions).length > 0 && (
          <IconButton icon={MessageCircleHeart} label={t("Who reacted")} onClick={onReactions} />
        )}
      </td>
    </tr>
  );
}
