import { Award } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Figures, LinkButton } from "../../ui/controls";
import { clock, percent, withCells } from "../../ui/format";
import { Histogram } from "../../ui/Histogram";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { profileAddress } from "../../ui/PlayerLink";
import { preferences } from "../../ui/preferences";
import { CellsPicker } from "../results/CellsPicker";
import { cellsIn } from "../results/deal";
import { Coaching } from "./Coaching";
import { RateChart, WINDOW } from "./RateChart";

function Record({ stats, cells }: { stats: Shapes["Statistics"]; cells: number }) {
  const time = (ms: number | null) => (ms === null ? "–" : clock(ms));
  const over = stats.moves_over_par;
  return (
    <>
      <Figures
        of={[
          ["Played", stats.played],
          ["Won", stats.won],
          ["Win rate", percent(stats.win_rate ?? 0)],
          ["Win streak", stats.current_streak],
          ["Best win streak", stats.best_streak],
          ["Unassisted wins", stats.unassisted_wins],
          ["Best time", time(stats.best_ms)],
          ["Median time", time(stats.median_ms)],
          ["Against par, on average", over === null ? "–" : `${over > 0 ? "+" : ""}${over}`],
        ]}
      />
      <Coaching cells={cells} />
      {stats.trend.length > 1 && (
        <>
          <h2>Trend of wins</h2>
          <RateChart name="Win rate" unit="results" outcomes={stats.trend.map(({ won }) => won)} />
          <p class="aside">
            A result is a win, or leaving a game. Each point is the rate over up to {WINDOW} in a
            row.
          </p>
        </>
      )}
      {stats.times && stats.won > 0 && (
        <>
          <h2>Winning times</h2>
          <Histogram times={stats.times} />
        </>
      )}
      <p class="aside">
        A game counts from its first move, and a daily from its start. Leaving one ends a win
        streak. Practice and deals proved unwinnable never count. A best time had no help. Par is a
        deal’s shortest win: proved for most deals, and otherwise the best found.
      </p>
    </>
  );
}

export function StatisticsPage() {
  const { query, route } = useLocation();
  const cells = cellsIn(query, preferences.value.cells) ?? USUAL_CELLS;
  const stats = useLive({ read: () => fetchStatistics(cells) }, [cells]);
  // Only for one who has played with fewer, and then it stays while another count loads.
  const showsCells = useRef(false);
  showsCells.current ||= [cells, ...(stats.data?.cells_played ?? [])].some((n) => n < USUAL_CELLS);
  return (
    <Page title="Statistics" narrow>
      <section class="panel">
        <header>
          <h1>Statistics</h1>
          {me.value.name && (
            <LinkButton
              icon={Award}
              label="Ratings and badges"
              href={profileAddress(me.value.name)}
            />
          )}
        </header>
        <StaleNote from={stats} />
        {showsCells.current && (
          <CellsPicker value={cells} onChange={(other) => route(`/stats?cells=${other}`, true)} />
        )}
        <Loaded from={stats}>
          {(found) =>
            found.played ? (
              <Record stats={found} cells={cells} />
            ) : (
              <Empty>
                <p>Play a game{withCells(cells)}, and your record starts here.</p>
                <a class="button primary" href="/">
                  Find a game
                </a>
              </Empty>
            )
          }
        </Loaded>
      </section>
    </Page>
  );
}
