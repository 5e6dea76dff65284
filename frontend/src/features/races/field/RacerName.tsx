import { PlayerLink } from "../../../ui/PlayerLink";
import { isNameless, needsGuestTag, type Race, type Racer } from "../race";
import { cellsText } from "../words";

interface Props {
  racer: Racer;
  race: Race;
  /** Where a stray tap must not lead away. */
  plain?: boolean;
}

/** A name, with all that a rival should know of it. */
export function RacerName({ racer, race, plain }: Props) {
  const isOwn = racer.id === race.you?.id;
  // Race now asks for no nickname, so a whole field can be called the same.
  const isYou = isOwn && isNameless(racer);
  return (
    <span class="racer-name">
      <PlayerLink
        name={isYou ? "You" : racer.player}
        simulated={racer.simulated}
        plain={plain || !racer.has_profile}
      />
      {isOwn && !isYou && <span class="unseen">(you)</span>}
      {needsGuestTag(racer) && <span class="tag">guest</span>}
      {racer.kind === "computer" && <span class="tag">computer</span>}
      {racer.cells !== race.cells && <span class="tag">{cellsText(racer.cells)}</span>}
    </span>
  );
}
