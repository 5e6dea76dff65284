import { Award } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Figures, LinkButton } from "../../ui/controls";
import { clock, numeral, percent } from "../../ui/format";
import { Histogram } from "../../ui/Histogram";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { profileAddress } from "../../ui/PlayerLink";
import { preferences } from "../../ui/preferences";
import { cellsWord } from "../../words/games";
import { t } from "../../words/messages";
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
          [t("Played"), numeral(stats.played)],
          [t("Won"), numeral(stats.won)],
          [t("Win rate"), percent(stats.win_rate ?? 0)],
          [t("Win streak"), stats.current_streak],
          [t("Best win streak"), stats.best_streak],
          [t("Unassisted wins"), numeral(stats.unassisted_wins)],
          [t("Best time"), time(stats.best_ms)],
          [t("Median time"), time(stats.median_ms)],
          [
            t("Against par, on average"),
            over === null ? "–" : `${over > 0 ? "+" : ""}${numeral(over)}`,
          ],
        ]}
      />
      <Coaching cells={cells} />
      {stats.trend.length > 1 && (
        <>
          <h2>{t("Trend of wins")}</h2>
          <RateChart of="wins" outcomes={stats.trend.map(({ won }) => won)} />
          <p class="aside">
            {t(
              "A result is a win, or leaving a game. Each point is the rate over up to {most} in a row.",
              { most: WINDOW },
            )}
          </p>
        </>
      )}
      {stats.times && stats.won > 0 && (
        <>
          <h2>{t("Winning times")}</h2>
          <Histogram times={stats.times} />
        </>
      )}
      <p class="aside">
        {t(
          "A game counts from its first move, and a daily from its start. Leaving one ends a win streak. Practice and deals proved unwinnable never count. Only wins without help count for best time. Par is a deal’s shortest win: proved for most deals, and otherwise the best found.",
        )}
      </p>
    </>
  );
}

export function StatisticsPage() {
  const { query, route } = useLocation();
  const cells = cellsIn(query, preferences.value.cells) ?? USUAL_CELLS;
  const stats = useLive({ read: () => fetchStatistics(cells) }, [cells]);
  // Only a player who has used fewer cells gets the picker, which stays while another count loads.
  const showsCells = useRef(false);
  showsCells.current ||= [cells, ...(stats.data?.cells_played ?? [])].some((n) => n < USUAL_CELLS);
  return (
    <Page title={t("Statistics")} narrow>
      <section class="panel">
        <header>
          <h1>{t("Statistics")}</h1>
          {me.value.name && (
            <LinkButton
              icon={Award}
              label={t("Ratings and badges")}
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
                <p>
                  {cells === USUAL_CELLS
                    ? t("Play a game, and your record starts here.")
                    : t("Play a game with {cells}, and your record starts here.", {
                        cells: cellsWord(cells),
                      })}
                </p>
                <a class="button primary" href="/">
                  {t("Find a game")}
                </a>
              </Empty>
            )
          }
        </Loaded>
      </section>
    </Page>
  );
}
