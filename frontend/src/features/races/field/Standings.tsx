import type { ComponentChildren } from "preact";
import { clockWithTenths } from "../../../ui/format";
import { RatingDelta } from "../../../ui/RatingChart";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";

interface Props {
  race: Race;
  /** With the rank to show, if any. */
  rows: [rank: number | undefined, racer: Racer][];
  columns: Record<string, (racer: Racer) => ComponentChildren>;
}

export function RacerTable({ race, rows, columns }: Props) {
  const headings = Object.keys(columns).map((heading) => (
    <th key={heading} scope="col">
      {heading}
    </th>
  ));
  return (
    <table class="race-table">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Rank</span>
          </th>
          <th scope="col">Player</th>
          {headings}
        </tr>
      </thead>
      <tbody>
        {rows.map(([rank, racer]) => (
          <tr key={racer.id} class={racer.id === race.you?.id ? "own" : undefined}>
            <td>{rank ?? "–"}</td>
            <th scope="row">
              <RacerName racer={racer} race={race} />
            </th>
            {Object.values(columns).map((cell, index) => (
              <td key={headings[index]?.key}>{cell(racer)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ race, racers }: { race: Race; racers: Racer[] }) {
  const columns: Props["columns"] = {
    Won: ({ won, held }) => (held ? `${won} (${held} held)` : won),
    Time: ({ won, elapsed_ms }) => (won ? clockWithTenths(elapsed_ms) : "–"),
    Home: ({ cards_home }) => cards_home,
  };
  // With one deal, a time says that it was won.
  if (race.deals === 1 && !racers.some(({ held }) => held)) delete columns.Won;
  if (racers.some(({ rating_change }) => rating_change !== null)) {
    columns.Rating = ({ rating_change: change }) =>
      change !== null && <RatingDelta change={change} />;
  }
  const rows = racers.map((racer): Props["rows"][0] => [
    racer.started ? racer.rank : undefined,
    racer,
  ]);
  return <RacerTable race={race} rows={rows} columns={columns} />;
}
