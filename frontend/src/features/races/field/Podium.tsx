import { clockWithTenths, count } from "../../../ui/format";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";
import { colourOf, Sledge } from "./Sledge";
import "./podium.css";

function resultText({ won, elapsed_ms, cards_home }: Racer, { deals }: Race): string {
  if (!won) return `${count(cards_home, "card")} home`;
  return `${deals > 1 ? `${won} won in ` : ""}${clockWithTenths(elapsed_ms)}`;
}

export function Podium({ race }: { race: Race }) {
  const best = race.players.filter(({ started }) => started).slice(0, 3);
  return (
    <ol class="podium" aria-label="Podium">
      {best.map((racer) => (
        <li key={racer.id} data-rank={racer.rank} style={{ "--colour": colourOf(racer, race) }}>
          <Sledge />
          <RacerName racer={racer} race={race} plain />
          <span class="result">{resultText(racer, race)}</span>
          <span class="step">
            <span>{racer.rank}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
