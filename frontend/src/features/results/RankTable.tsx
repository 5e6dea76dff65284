import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { me } from "../../net/me";
import { ColumnHeadings } from "../../ui/ColumnHeadings";
import { numeral } from "../../ui/format";
import { PlayerLink } from "../../ui/PlayerLink";
import { t } from "../../words/messages";
import "./rank-table.css";

/** A row after these may be out of sight on a phone, so a button leads to it. */
const ROWS_IN_SIGHT = 5;

interface Ranked {
  rank: number;
  player: string;
  simulated: boolean;
}

interface Props<Row> {
  rows: Row[];
  /** The player's own row is shown below the others if it is not among them. */
  own: Row | null;
  /** Each column's key is its heading. */
  columns: Record<string, (row: Row) => string | number>;
  /** These follow the name, and wrap with it. */
  tags?(row: Row): ComponentChildren;
  /** These are icons at the end of the name’s column. */
  actions?(row: Row): ComponentChildren;
}

export function RankTable<Row extends Ranked>({ rows, own, columns, tags, actions }: Props<Row>) {
  const isApart = own && !rows.some((row) => row.player === own.player);
  const listed = isApart ? [...rows, own] : rows;
  const isOwn = (row: Row) => row.player === me.value.name;
  const farDown = listed.slice(ROWS_IN_SIGHT).find(isOwn);
  const table = useRef<HTMLTableElement>(null);
  const goToOwn = () => table.current?.querySelector(".own")?.scrollIntoView({ block: "center" });
  return (
    <table ref={table} class="board">
      {farDown && (
        <caption>
          <button type="button" class="plain" onClick={goToOwn}>
            {t("Go to your rank, {rank}", { rank: farDown.rank })}
          </button>
        </caption>
      )}
      <ColumnHeadings of={[t("Rank"), t("Player"), ...Object.keys(columns)]} />
      <tbody>
        {listed.map((row) => (
          <tr
            key={row.player}
            class={isOwn(row) ? "own" : undefined}
            data-apart={(isApart && row === own) || undefined}
          >
            <td>{numeral(row.rank)}</td>
            <th scope="row">
              <div class="with-actions">
                <PlayerLink name={row.player} simulated={row.simulated}>
                  {tags?.(row)}
                </PlayerLink>
                {actions?.(row)}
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
