/** Shows a day's public leaderboard. The socket brings its first page. */

import { Eye } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { LiveLeaderboard, Shapes } from "../../net/types";
import { useChoice, useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { Segments } from "../../ui/controls";
import { clockWithTenths } from "../../ui/format";
import { Empty, Loaded, ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { PerfectTag } from "../results/PerfectTag";
import { RankTable } from "../results/RankTable";
import { paceMs } from "./day";
import "./leaderboard.css";

type Order = "time" | "moves";
type Row = Shapes["Row"];

interface Props {
  date: string;
  closed?: boolean;
  /** The viewer's row is read again when this changes. */
  isOnIt?: boolean;
  onLive?(leaderboard: LiveLeaderboard): void;
  /** Hears the viewer's rank as it is shown here, or nothing while the order is not by time. */
  onRankByTime?(rank: number | undefined): void;
}

function fetchPage({ date }: Props, by: Order, cursor?: string) {
  const params = { path: { date }, query: { by, cursor } };
  return call(api.GET("/api/v1/daily/{date}/leaderboard/", { params }));
}

const columns = () => ({
  [t("Time")]: (row: Row) => clockWithTenths(row.elapsed_ms),
  [t("Moves")]: (row: Row) => row.moves,
});

const afterName = ({ game, player, perfect }: Row) => (
  <>
    {perfect && <PerfectTag />}
    {game && (
      <a href={`/replay/${game}`} aria-label={t("Watch {player}’s game", { player })}>
        <Eye size={18} />
      </a>
    )}
  </>
);

const ownIn = (rows: Row[]) => rows.find((row) => row.player === me.value.name);

/** Everyone is sent the same frames, so while a day is open only a read marks perfect games. */
function withMarksOf({ results, me: own }: Shapes["Leaderboard"], rows: Row[]): Row[] {
  const marked = new Set([...results, own].flatMap((row) => (row?.perfect ? row.player : [])));
  return rows.map((row) => (marked.has(row.player) ? { ...row, perfect: true } : row));
}

function usePage(props: Props, by: Order, cursor?: string) {
  const { date, isOnIt } = props;
  const page = useLive<Shapes["Leaderboard"], LiveLeaderboard>(
    {
      read: () => fetchPage(props, by, cursor),
      socket: {
        type: "leaderboard",
        path: () => `daily/${date}/?by=${by}`,
        apply: (read, frame) => {
          const results = withMarksOf(read, frame.results);
          return cursor ? read : { ...read, results, me: ownIn(results) ?? read.me };
        },
      },
    },
    [cursor],
  );
  const { data, frame: leaderboard } = page;
  const before = useRef({ ranked: leaderboard?.ranked, isOnIt });
  useEffect(() => {
    const { ranked = leaderboard?.ranked, isOnIt: wasOnIt } = before.current;
    before.current = { ranked: leaderboard?.ranked, isOnIt };
    if (!leaderboard || !data) return;
    const below = ownIn(leaderboard.results) ? null : data.me;
    const hasLostPlace = below && below.rank <= Math.max(leaderboard.results.length, 1);
    if (hasLostPlace || isOnIt !== wasOnIt) page.reloadInAbout(0);
    else if ((below || cursor) && leaderboard.ranked !== ranked)
      page.reloadInAbout(paceMs(leaderboard.ranked));
  }, [leaderboard, isOnIt]);
  return page;
}

function Pages(props: Props & { by: Order }) {
  const { closed, by, onLive, onRankByTime } = props;
  const [cursors, setCursors] = useCursors();
  const page = usePage(props, by, cursors.at(-1));
  const live = page.frame;
  const rank = page.data && (ownIn(page.data.results) ?? page.data.me)?.rank;
  useEffect(() => void (live && onLive?.(live)), [live]);
  useEffect(() => void onRankByTime?.(by === "time" ? rank : undefined), [rank]);

  const { run, problem } = useAction();
  const turnPage = () =>
    run(async () => {
      // The first page has moved on since it was fetched, and so has the place where it ends.
      const current = cursors.length ? page.data : await fetchPage(props, by);
      const following = cursorIn(current?.next);
      if (following) setCursors([...cursors, following]);
    });

  return (
    <Loaded from={page}>
      {({ results: rows, next, me: own }) => {
        const hasMore = cursors.length || !live ? next : live.ranked > rows.length;
        if (!rows.length && !cursors.length) {
          return (
            <Empty>
              <p>
                {closed
                  ? t("Nobody had a ranked win on this day.")
                  : t("No one has a ranked win yet.")}
              </p>
            </Empty>
          );
        }
        return (
          <>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <section class="scroller" tabIndex={0} aria-label={t("Results")}>
              <RankTable rows={rows} own={own} columns={columns()} afterName={afterName} />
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
  const orders: [Order, string][] = [
    ["time", t("Fastest")],
    ["moves", t("Fewest moves")],
  ];
  const [by, setBy] = useChoice("by", orders);
  return (
    <section class="panel live-board">
      <header>
        <h2>{props.closed ? t("Final leaderboard") : t("Leaderboard")}</h2>
        <Segments
          label={t("Order")}
          options={orders}
          value={by}
          onChange={(order) => setBy(order, [])}
        />
      </header>
      <Pages key={`${props.date} ${by}`} {...props} by={by} />
    </section>
  );
}
