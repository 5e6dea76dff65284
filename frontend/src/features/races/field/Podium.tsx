import { clockWithTenths } from "../../../ui/format";
import { t } from "../../../words/messages";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";
import { colourOf, Sledge } from "./Sledge";
import "./podium.css";

function resultText({ won, held, elapsed_ms, cards_home }: Racer, { deals }: Race): string {
  if (!won && held) return t("no rank for now");
  if (!won) return t(["{count} card home", "{count} cards home"], { count: cards_home });
  const time = clockWithTenths(elapsed_ms);
  return deals > 1 ? t("{won} won in {time}", { won, time }) : time;
}

export function Podium({ race }: { race: Race }) {
  const best = race.players.filter(({ started }) => started).slice(0, 3);
  return (
    <ol class="podium" aria-label={t("Podium")}>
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
