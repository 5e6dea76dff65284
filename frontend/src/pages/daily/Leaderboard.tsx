/** A day's board, the public one or a league's. Its first page is live. */

import { Eye } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { LiveSocket } from "../../net/socket";
import type { Shapes } from "../../net/types";
import { CursorPager } from "../../ui/CursorPager";
import { Segments } from "../../ui/controls";
import { raceTime } from "../../ui/format";
import { Empty, Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useAsync";
import { RankTable } from "./RankTable";

type Order = "time" | "moves";
type Row = Shapes["Row"];

export interface LiveBoard {
  type: "leaderboard";
  results: Row[];
  started: number;
  ranked: number;
}

/** Pushes hold the first page only, so a row further down is fetched again, but not this often. */
const OWN_ROW_MS = 15_000;

interface Props {
  date: string;
  league?: string;
  /** How many rows there can ever be, if that is known. */
  places?: number;
  closed?: boolean;
  onLive?(board: LiveBoard): void;
}

function fetchPage({ date, league }: Props, by: Order, cursor?: string) {
  const query = { by, cursor };
  return call(
    league
      ? api.GET("/api/v1/leagues/{league_id}/daily/{date}/", {
          params: { path: { date, league_id: league }, query: { ...query, limit: 200 } },
        })
      : api.GET("/api/v1/daily/{date}/leaderboard/", { params: { path: { date }, query } }),
  );
}

const COLUMNS = { Time: (row: Row) => raceTime(row.elapsed_ms), Moves: (row: Row) => row.moves };

const watchLink = ({ game, player }: Row) =>
  game && (
    <a href={`/replay/${game}`} aria-label={`Watch ${player}’s game`}>
      <Eye size={18} />
    </a>
  );

function Pages(props: Props & { by: Order }) {
  const { date, league, closed, by } = props;
  const [cursors, setCursors] = useState<string[]>([]);
  const [live, setLive] = useState<LiveBoard>();
  const page = useLoad(() => fetchPage(props, by, cursors.at(-1)), [cursors]);
  const latest = useRef({ props, page });
  latest.current = { props, page };

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const path = `${league ? `leagues/${league}/` : ""}daily/${date}/?by=${by}`;
    const socket = new LiveSocket<LiveBoard>(path, (board) => {
      if (board.type !== "leaderboard") return;
      setLive(board);
      latest.current.props.onLive?.(board);
      if (board.ranked <= board.results.length) return;
      timer ??= setTimeout(() => {
        timer = undefined;
        latest.current.page.reload();
      }, OWN_ROW_MS);
    });
    return () => {
      clearTimeout(timer);
      socket.close();
    };
  }, []);

  return (
    <Loaded from={page}>
      {({ results, next, me: own }) => {
        const rows = cursors.length ? results : (live?.results ?? results);
        if (!rows.length && !cursors.length) {
          return (
            <Empty>
              <p>
                {closed
                  ? "Nobody had a ranked win on this day."
                  : "No one has finished yet. The first place is yours to take."}
              </p>
            </Empty>
          );
        }
        return (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <section class="scroller" tabIndex={0} aria-label="Results">
              <RankTable rows={rows} own={own} columns={COLUMNS} afterName={watchLink} />
            </section>
            <CursorPager cursors={cursors} next={next} onChange={setCursors} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Leaderboard(props: Props) {
  const [by, setBy] = useState<Order>("time");
  return (
    <section class="panel live-board" style={{ "--places": props.places }}>
      <header>
        <h2>{props.closed ? "Final board" : "Leaderboard"}</h2>
        <Segments<Order>
          label="Order"
          options={[
            ["time", "Fastest"],
            ["moves", "Fewest moves"],
          ]}
          value={by}
          onChange={setBy}
        />
      </header>
      <Pages key={`${props.date} ${by}`} {...props} by={by} />
    </section>
  );
}
