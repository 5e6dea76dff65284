/** A day's board, the public one or a league's. Its first page is live. */

import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { LiveSocket } from "../../net/socket";
import type { Shapes } from "../../net/types";
import { CursorPager } from "../../ui/CursorPager";
import { Segments } from "../../ui/controls";
import { raceTime } from "../../ui/format";
import { Empty, Loaded, ProblemNote } from "../../ui/Loaded";
import { useAction, useLoad } from "../../ui/useAsync";
import { RankTable } from "./RankTable";

type Order = "time" | "moves";
type Row = Shapes["Row"];

export interface LiveBoard {
  type: "leaderboard";
  results: Row[];
  started: number;
  ranked: number;
}

/** Pushes hold the first page only. One's own row further down is fetched about this often. */
const OWN_ROW_MS = 30_000;

interface Props {
  date: string;
  league?: string;
  /** How many rows there can ever be, if that is known. */
  places?: number;
  closed?: boolean;
  onLive?(board: LiveBoard): void;
  /** Shown above the rows. */
  children?: ComponentChildren;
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
      const own = latest.current.page.data?.me;
      if (!own || board.results.some((row) => row.player === own.player)) return;
      // Everyone hears a push at the same moment, and must not all ask at the same one too.
      const wait = OWN_ROW_MS * (0.5 + Math.random());
      timer ??= setTimeout(() => {
        timer = undefined;
        latest.current.page.reload();
      }, wait);
    });
    return () => {
      clearTimeout(timer);
      socket.close();
    };
  }, []);

  const { run, problem } = useAction();
  const turnPage = () =>
    run(async () => {
      // The first page has moved on since it was fetched, and so has the place where it ends.
      const shown = cursors.length ? page.data : await fetchPage(props, by);
      const following = cursorIn(shown?.next);
      if (following) setCursors([...cursors, following]);
    });

  return (
    <Loaded from={page}>
      {({ results, next, me: own }) => {
        const rows = cursors.length ? results : (live?.results ?? results);
        const hasMore = cursors.length || !live ? next : live.ranked > rows.length;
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
            <CursorPager
              cursors={cursors}
              onChange={setCursors}
              onOn={hasMore ? turnPage : undefined}
            />
            <ProblemNote problem={problem} />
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
      {props.children}
      <Pages key={`${props.date} ${by}`} {...props} by={by} />
    </section>
  );
}
