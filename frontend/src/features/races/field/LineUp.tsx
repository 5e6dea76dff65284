import { t } from "../../../words/messages";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";
import { colourOf, Sledge } from "./Sledge";
import "./line-up.css";

export function LineUp({ race, racers }: { race: Race; racers: Racer[] }) {
  const others = race.size - racers.length;
  return (
    <ul class="line-up" aria-label={t("Players")}>
      {racers.map((racer) => (
        <li key={racer.id} style={{ "--colour": colourOf(racer, race) }}>
          <Sledge />
          <RacerName racer={racer} race={race} plain />
        </li>
      ))}
      {others > 0 && <li class="others">{t("and {others} more", { others })}</li>}
    </ul>
  );
}
