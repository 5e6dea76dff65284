import type { ComponentChildren } from "preact";
import { me } from "../../net/me";
import { numeral } from "../../ui/format";
import { PlayerLink } from "../../ui/PlayerLink";
import "./rank-table.css";

interface Ranked {
  rank: number;
  player: string;
  simulated: boolean;
}

interface Props<Row> {
  rows: Row[];
  /** Shown below the others if it is not among them. */
  own: Row | null;
  columns: Record<string, (row: Row) => string | number>;
  afterName?(row: Row): ComponentChildren;
}

export function RankTable<Row extends Ranked>({ rows, own, columns, afterName }: Props<Row>) {
  const isApart = own && !rows.some((row) => row.player === own.player);
  return (
    <table class="board">
      <thead>
        <tr>
          {["Rank", "Player", ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(isApart ? [...rows, own] : rows).map((row) => (
          <tr key={row.player} class={row.player === me.value.name ? "own" : undefined}>
            <td>{numeral(row.rank)}</td>
            <th scope="row">
              <div>
                <PlayerLink name={row.player} simulated={row.simulated} />
                {afterName?.(row)}
              </div>
            </th>
            {Object.entries(columns).map(([heading, value]) => (
              <td key={heading}>{value(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
