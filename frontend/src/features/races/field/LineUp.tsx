import { numeral } from "../../../ui/format";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";
import { colourOf, Sledge } from "./Sledge";
import "./line-up.css";

/** Sledges on the starting line. */
export function LineUp({ race, racers }: { race: Race; racers: Racer[] }) {
  const others = race.size - racers.length;
  return (
    <ul class="line-up" aria-label="Players">
      {racers.map((racer) => (
        <li key={racer.id} style={{ "--colour": colourOf(racer, race) }}>
          <Sledge />
          <RacerName racer={racer} race={race} plain />
        </li>
      ))}
      {others > 0 && <li class="others">and {numeral(others)} more</li>}
    </ul>
  );
}
