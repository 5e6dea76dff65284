import { api, call } from "../net/api";
import type { Shapes } from "../net/types";
import { Figures } from "../ui/controls";
import { clock, count } from "../ui/format";
import { Histogram } from "../ui/Histogram";
import { Empty, Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/useAsync";
import { Page } from "./Page";

const WINDOW = 10;

const percent = (share: number) => `${Math.round(100 * share)}%`;

function Trend({ games }: { games: Shapes["TrendPoint"][] }) {
  const rates = games.map((_, index) => {
    const recent = games.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return recent.filter((game) => game.won).length / recent.length;
  });
  const points = rates.map(
    (rate, index) => `${(100 * index) / (rates.length - 1)} ${100 - 100 * rate}`,
  );
  const now = percent(rates.at(-1) ?? 0);
  return (
    <figure class="chart">
      <figcaption>
        Win rate over ten games in a row: now <strong>{now}</strong>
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
        <span>{count(games.length, "game")} ago</span>
        <span>Lines at 0, 50 and 100%</span>
        <span>Now</span>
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
          ["Current streak", stats.current_streak],
          ["Best streak", stats.best_streak],
          ["Unassisted wins", stats.unassisted_wins],
          ["Best time", time(stats.best_ms)],
          ["Median time", time(stats.median_ms)],
          ["Moves against par", over === null ? "–" : `${over > 0 ? "+" : ""}${over}`],
        ]}
      />
      {stats.trend.length > 1 && (
        <>
          <h2>Trend</h2>
          <Trend games={stats.trend} />
        </>
      )}
      {stats.times && stats.won > 0 && (
        <>
          <h2>Winning times</h2>
          <Histogram times={stats.times} />
        </>
      )}
      <p class="aside">
        A game counts from its first move, and a daily from its start. Practice and deals proved
        unwinnable never count. Par is the shortest line found.
      </p>
    </>
  );
}

export function StatsPage() {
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
