import type { ComponentChildren } from "preact";
import { clockWithTenths } from "../../../ui/format";
import { RatingDelta } from "../../../ui/RatingChart";
import { t } from "../../../words/messages";
import type { Race, Racer } from "../race";
import { RacerName } from "./RacerName";

export type Column = [heading: string, cell: (racer: Racer) => ComponentChildren];

interface Props {
  race: Race;
  rows: [rank: number | undefined, racer: Racer][];
  columns: Column[];
}

export function RacerTable({ race, rows, columns }: Props) {
  return (
    <table class="race-table">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("Rank")}</span>
          </th>
          <th scope="col">{t("Player")}</th>
          {columns.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([rank, racer]) => (
          <tr key={racer.id} class={racer.id === race.you?.id ? "own" : undefined}>
            <td>{rank ?? "–"}</td>
            <th scope="row">
              <RacerName racer={racer} race={race} />
            </th>
            {columns.map(([heading, cell]) => (
              <td key={heading}>{cell(racer)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Ranking({ race, racers }: { race: Race; racers: Racer[] }) {
  const columns: Column[] = [
    [t("Time"), ({ won, elapsed_ms }) => (won ? clockWithTenths(elapsed_ms) : "–")],
    [t("Home", { context: "cards" }), ({ cards_home }) => cards_home],
  ];
  // With one deal, a time says that it was won.
  if (race.deals > 1 || racers.some(({ held }) => held)) {
    columns.unshift([
      t("Won", { context: "how many" }),
      ({ won, held }) => (held ? t("{won} ({held} unranked)", { won, held }) : won),
    ]);
  }
  if (racers.some(({ rating_change }) => rating_change !== null)) {
    columns.push([
      t("Rating"),
      ({ rating_change: change }) => change !== null && <RatingDelta change={change} />,
    ]);
  }
  const rows = racers.map((racer): Props["rows"][0] => [
    racer.started ? racer.rank : undefined,
    racer,
  ]);
  return <RacerTable race={race} rows={rows} columns={columns} />;
}
