/** Shows a day's public leaderboard. The socket brings its first page. */

import { Eye } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { LiveLeaderboard, Shapes } from "../../net/types";
import { useAddress, useChoice, useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { Segments, Switch } from "../../ui/controls";
import { clockWithTenths } from "../../ui/format";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { Report } from "../moderation/Report";
import { PerfectTag } from "../results/PerfectTag";
import { RankTable } from "../results/RankTable";
import { openUntil, paceMs } from "./day";
import "./leaderboard.css";

type Order = "time" | "moves";
type Row = Shapes["Row"];

interface Props {
  date: string;
  closed?: boolean;
  /** The viewer's row is read again when this changes. */
  isOnIt?: boolean;
  onLive?(leaderboard: LiveLeaderboard): void;
  /** The leaderboard was read again, for want of a socket. */
  onPolled?(): void;
  /** Hears the viewer's rank as it is shown here, or nothing while the order is not by time. */
  onRankByTime?(rank: number | undefined): void;
}

interface View {
  by: Order;
  regulars?: true;
  cursor?: string;
}

function fetchPage(date: string, query: View) {
  const params = { path: { date }, query };
  return call(api.GET("/api/v1/daily/{date}/leaderboard/", { params }));
}

const columns = () => ({
  [t("Time")]: (row: Row) => clockWithTenths(row.elapsed_ms),
  [t("Moves")]: (row: Row) => row.moves,
});

/** On a young site nearly every account is new, and a tag on each would tell nobody apart. */
const areFewNew = (rows: Row[]) => 2 * rows.filter((row) => row.new_account).length < rows.length;

const tags = (row: Row, marksNew: boolean) => (
  <>
    {marksNew && row.new_account && <span class="tag">{t("new", { context: "account" })}</span>}
    {row.perfect && <PerfectTag />}
  </>
);

function Watch({ row: { win, player }, isRevealed }: { row: Row; isRevealed: boolean }) {
  const later = t("You can watch this win once you have finished.");
  return isRevealed ? (
    <a href={`/replay/${win}?play`} aria-label={t("Watch {player}’s game", { player })}>
      <Eye size={18} />
    </a>
  ) : (
    <span role="img" aria-label={later} title={later}>
      <Eye size={18} />
    </span>
  );
}

const ownIn = (rows: Row[]) => rows.find((row) => row.player === me.value.name);

/** Everyone is sent the same frames, so while a day is open only a read marks perfect games. */
function withMarksOf({ results, me: own }: Shapes["Leaderboard"], rows: Row[]): Row[] {
  const marked = new Set([...results, own].flatMap((row) => (row?.perfect ? row.player : [])));
  return rows.map((row) => (marked.has(row.player) ? { ...row, perfect: true } : row));
}

function usePage({ date, isOnIt }: Props, view: View) {
  const { by, regulars, cursor } = view;
  const isInFrames = !cursor && !regulars;
  const page = useLive<Shapes["Leaderboard"], LiveLeaderboard>(
    {
      read: () => fetchPage(date, view),
      socket: {
        type: "leaderboard",
        path: () => `daily/${date}/?by=${by}`,
        apply: (read, frame) => {
          const results = withMarksOf(read, frame.results);
          return isInFrames ? { ...read, results, me: ownIn(results) ?? read.me } : read;
        },
      },
    },
    [date, view],
  );
  const { data, frame: leaderboard } = page;
  const before = useRef({ ranked: leaderboard?.ranked, isOnIt });
  useEffect(() => {
    const { ranked = leaderboard?.ranked, isOnIt: wasOnIt } = before.current;
    before.current = { ranked: leaderboard?.ranked, isOnIt };
    if (!leaderboard || !data) return;
    const below = ownIn(leaderboard.results) ? null : data.me;
    const hasLostPlace =
      !regulars && below && below.rank <= Math.max(leaderboard.results.length, 1);
    if (hasLostPlace || isOnIt !== wasOnIt) page.reloadInAbout(0);
    else if ((below || !isInFrames) && leaderboard.ranked !== ranked)
      page.reloadInAbout(paceMs(leaderboard.ranked));
  }, [leaderboard, isOnIt]);
  return page;
}

/** The panel appears with the first win, so that a day with none is quiet and not deserted. */
export function Leaderboard(props: Props) {
  const { date, closed, onLive, onPolled, onRankByTime } = props;
  const orders: [Order, string][] = [
    ["time", t("Fastest")],
    ["moves", t("Fewest moves")],
  ];
  const [by, setBy] = useChoice("by", orders);
  const [cursors, setCursors] = useCursors();
  const { query, change } = useAddress();
  const regulars = query.regulars ? true : undefined;
  const page = usePage(props, { by, regulars, cursor: cursors.at(-1) });
  const { data, frame: live } = page;
  const rank = data && (ownIn(data.results) ?? data.me)?.rank;
  const rankByTime = by === "time" && !regulars ? rank : undefined;
  useEffect(() => void (live && onLive?.(live)), [live]);
  useEffect(() => void (page.isPolled && onPolled?.()), [data]);
  useEffect(() => void onRankByTime?.(rankByTime), [rankByTime]);

  // The header stays as it is while another view loads.
  const known = useRef({ rows: 0, hasRegulars: false, closesAt: "" }).current;
  if (data) Object.assign(known, { rows: data.results.length, closesAt: data.closes_at });
  if (live) known.hasRegulars = live.has_regulars;

  const { run, problem } = useAction();
  const turnPage = () =>
    run(async () => {
      // The first page has moved on since it was fetched, and so has the place where it ends.
      const current = cursors.length ? data : await fetchPage(date, { by, regulars });
      const following = cursorIn(current?.next);
      if (following) setCursors([...cursors, following]);
    });

  const isPart = Boolean(cursors.length || regulars);
  if (!known.rows && !isPart && !page.problem) return null;
  return (
    <section class="panel live-board">
      <header>
        <div>
          <h2>{closed ? t("Final leaderboard") : t("Leaderboard")}</h2>
          {!closed && known.closesAt && <p class="aside">{openUntil(known.closesAt)}</p>}
        </div>
        {(known.rows > 1 || isPart) && (
          <Segments
            label={t("Order")}
            options={orders}
            value={by}
            onChange={(order) => setBy(order, [])}
          />
        )}
      </header>
      {(known.hasRegulars || regulars) && (
        <Switch
          label={t("Regulars only")}
          aside={t("Here for a week, with five rated results.")}
          on={Boolean(regulars)}
          onChange={(on) => change({ regulars: on ? "1" : undefined }, [])}
        />
      )}
      <Loaded from={page}>
        {({ results: rows, next, me: own, revealed }) => {
          const hasMore = isPart || !live ? next : live.ranked > rows.length;
          const marksNew = known.hasRegulars || areFewNew(rows);
          const actions = (row: Row) => (
            <>
              {row.watchable && <Watch row={row} isRevealed={revealed || Boolean(closed)} />}
              <Report player={row.player} win={row.win} />
            </>
          );
          return (
            <>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
              <section class="scroller" tabIndex={0} aria-label={t("Results")}>
                <RankTable
                  rows={rows}
                  own={own}
                  columns={columns()}
                  tags={(row) => tags(row, marksNew)}
                  actions={actions}
                />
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
    </section>
  );
}
