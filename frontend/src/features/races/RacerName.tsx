import { PlayerLink } from "../../ui/PlayerLink";
import type { Race, Racer } from "./race";
import { cellsText } from "./words";

interface Props {
  racer: Racer;
  race: Race;
  /** Where a stray tap must not lead away. */
  plain?: boolean;
}

/** A name, with all that a rival should know of it. */
export function RacerName({ racer, race, plain }: Props) {
  return (
    <span class="racer-name">
      <PlayerLink
        name={racer.player}
        simulated={racer.simulated}
        plain={plain || !racer.has_profile}
      />
      {racer.id === race.you?.id && <span class="unseen">(you)</span>}
      {racer.kind === "computer" && <span class="tag">computer</span>}
      {racer.cells !== race.cells && <span class="tag">{cellsText(racer.cells)}</span>}
    </span>
  );
}
