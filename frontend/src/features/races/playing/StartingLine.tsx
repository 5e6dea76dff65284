import { useTitle } from "../../../ui/Page";
import { Countdown } from "../Clocks";
import { LineUp } from "../field/LineUp";
import { type Race, shownOf } from "../race";
import { Terms } from "../Terms";
import { raceTitle } from "../words";

const MOST_SHOWN = 6;

/** The game's screen before it has cards, so that nothing else moves when they come. */
export function StartingLine({ race }: { race: Race }) {
  useTitle(raceTitle(race));
  return (
    <div class="table-screen game-screen">
      <header class="toolbar" />
      <main class="blanket">
        <div class="starting-line">
          <div>
            <h1>
              <bdi>{raceTitle(race)}</bdi>
            </h1>
            <Terms race={race} />
          </div>
          <Countdown race={race} />
          <LineUp race={race} racers={shownOf(race).slice(0, MOST_SHOWN)} />
        </div>
      </main>
    </div>
  );
}
