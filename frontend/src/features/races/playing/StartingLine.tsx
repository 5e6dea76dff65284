import { useTitle } from "../../../ui/Page";
import { Countdown } from "../Clocks";
import { LineUp } from "../field/LineUp";
import { leadersAndViewer, type Race } from "../race";
import { SettingsList } from "../SettingsList";
import { raceTitle } from "../words";

const MOST_SHOWN = 6;

/** Draws the game's screen before it has cards, so that nothing else moves when they come. */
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
            <SettingsList race={race} />
          </div>
          <Countdown race={race} />
          <LineUp race={race} racers={leadersAndViewer(race).slice(0, MOST_SHOWN)} />
        </div>
      </main>
    </div>
  );
}
