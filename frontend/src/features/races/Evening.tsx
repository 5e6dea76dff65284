import { count } from "../../ui/format";
import { type Race, type Racer, useField } from "./race";
import { RacerTable } from "./Standings";

const MOST_SHOWN = 10;

const lead = (one: Racer, other: Racer) =>
  one.evening_points - other.evening_points || one.evening_wins - other.evening_wins;

/** The running score of a race and those that it is a rematch of. */
export function Evening({ race }: { race: Race }) {
  const { racers } = useField(race, race.round > 1);
  if (race.round === 1) return null;
  const sorted = racers.toSorted((one, other) => lead(other, one));
  const rows = sorted
    .filter(({ id }, index) => index < MOST_SHOWN || id === race.you?.id)
    .map((racer): [number, Racer] => [sorted.findIndex((each) => !lead(each, racer)) + 1, racer]);
  const columns = {
    Wins: (racer: Racer) => racer.evening_wins,
    Points: (racer: Racer) => <strong>{racer.evening_points}</strong>,
  };
  return (
    <section class="panel evening">
      <h2>The evening, after {count(race.round - (race.finished_at ? 0 : 1), "race")}</h2>
      <RacerTable race={race} rows={rows} columns={columns} />
      <p class="aside">A point for each rival beaten.</p>
    </section>
  );
}
