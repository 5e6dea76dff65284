/** During play, the rivals are shown in room that the cards never had. */

import { isAway } from "../../../net/api";
import { t } from "../../../words/messages";
import { TimeLeft } from "../Clocks";
import { FieldNote, Lanes } from "../field/Lanes";
import { useNews } from "../field/useNews";
import { leadersAndViewer, type Race, type Racer } from "../race";
import { placeIn } from "../words";
import "./rivals.css";

const AT_HAND = 3;
const ON_THE_WALL = 6;

/** Returns the leader, the player, and whoever is nearest to the player. */
function nearest(race: Race, most: number): Racer[] {
  const racers = leadersAndViewer(race);
  const own = racers.findIndex(({ id }) => id === race.you?.id);
  if (own < most) return racers.slice(0, most);
  // Outside the first twenty, nobody who is near is told of.
  if (own >= race.players.length) return [...racers.slice(0, most - 1), ...racers.slice(own)];
  return [...racers.slice(0, 1), ...racers.slice(own + 2 - most, own + 1)];
}

/** These stand in the status line. */
export function RivalsAtHand({ race }: { race: Race }) {
  const racers = nearest(race, AT_HAND);
  // News covers the lanes, and a crowd's would never stop.
  const news = useNews(race, racers);
  return (
    <div class="rivals-at-hand" data-away={isAway.value || undefined}>
      <p class="own-place">
        <strong>
          {isAway.value ? t("Offline") : race.you && t(placeIn(race.you.rank, race.started))}
        </strong>
        <TimeLeft race={race} />
      </p>
      <Lanes race={race} racers={racers} />
      <p class="race-news" role="status">
        {news}
      </p>
    </div>
  );
}

/** These stand beside the blanket, on a screen that has wall to spare. */
export function RivalsOnTheWall({ race }: { race: Race }) {
  const racers = nearest(race, ON_THE_WALL);
  return (
    <div class="rivals-on-the-wall">
      <Lanes race={race} racers={racers} />
      <FieldNote race={race} shown={racers.length} />
    </div>
  );
}
