import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Figures } from "../../ui/controls";
import { clock, percent } from "../../ui/format";
import { Histogram } from "../../ui/Histogram";
import { Empty, Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import "../../ui/charts.css";

const WINDOW = 10;

function Trend({ results }: { results: Shapes["TrendPoint"][] }) {
  const rates = results.map((_, index) => {
    const recent = results.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return recent.filter((result) => result.won).length / recent.length;
  });
  const points = rates.map(
    (rate, index) => `${(100 * index) / (rates.length - 1)} ${100 - 100 * rate}`,
  );
  const now = percent(rates.at(-1) ?? 0);
  return (
    <figure class="chart">
      <figcaption>
        Win rate over your last {Math.min(results.length, WINDOW)} results: <strong>{now}</strong>
      </figcaption>
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Trend of the win rate, now ${now}`}
      >
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="curve" d={`M${points.join("L")}`} />
      </svg>
      <div class="axis">
        <span>Oldest of {results.length}</span>
        <span>Lines at 0, 50 and 100%</span>
        <span>Latest</span>
      </div>
    </figure>
  );
}

function Record({ stats }: { stats: Shapes["Statistics"] }) {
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
      {stats.trend.length > 1 && (
        <>
          <h2>Trend</h2>
          <Trend results={stats.trend} />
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
        streak. Practice and deals proved unwinnable never count. Par is the shortest line that the
        solver found.
      </p>
    </>
  );
}

export function StatisticsPage() {
  const stats = useLoad(() => call(api.GET("/api/v1/me/stats/")), []);
  return (
    <Page title="Statistics" narrow>
      <section class="panel">
        <h1>Statistics</h1>
        <Loaded from={stats}>
          {(found) =>
            found.played ? (
              <Record stats={found} />
            ) : (
              <Empty>
                <p>Play a game, and your record starts here.</p>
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
