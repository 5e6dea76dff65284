import { me } from "../../../net/me";
import { PlayerLink } from "../../../ui/PlayerLink";
import { isVisitor } from "../../../ui/site";
import { cellsWord } from "../../../words/games";
import { t } from "../../../words/messages";
import { isNameless, nicknameOf, type Race, type Racer } from "../race";

interface Props {
  racer: Racer;
  race: Race;
  /** The name is no link, since a stray tap must not lead away. */
  plain?: boolean;
}

/** Shows a name, with all that a rival should know of it. */
export function RacerName({ racer, race, plain }: Props) {
  const isOwn = racer.id === race.you?.id;
  // Race now asks for no nickname, so a whole field can be called the same.
  const isYou = isOwn && isNameless(racer);
  const isTaggedGuest = racer.kind === "guest" && !isNameless(racer);
  // The tag says what the server's mark does, and is not cut off with a long name.
  const name = nicknameOf(racer);
  return (
    <span class="racer-name">
      <PlayerLink
        name={isYou ? t("You") : name}
        simulated={racer.simulated}
        plain={plain || !racer.has_profile || isVisitor(me.value)}
      />
      {isOwn && !isYou && <span class="unseen">{t("(you)")}</span>}
      {isTaggedGuest && <span class="tag">{t("guest")}</span>}
      {racer.cells !== race.cells && <span class="tag">{String(cellsWord(racer.cells))}</span>}
    </span>
  );
}
