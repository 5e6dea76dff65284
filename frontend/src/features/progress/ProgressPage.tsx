import { useRef } from "preact/hooks";
import { api, call } from "../../net/api";
import { fetchStatistics } from "../../net/games";
import { useLive } from "../../net/live";
import { USUAL_CELLS } from "../../rules/piles";
import { asDate, useAddress, useChoice } from "../../ui/address";
import { Segments } from "../../ui/controls";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { preferences } from "../../ui/preferences";
import { allWays } from "../../ways/registry";
import { cellsWord } from "../../words/games";
import { t } from "../../words/messages";
import { CellsPicker } from "../results/CellsPicker";
import { cellsIn } from "../results/deal";
import { AllTime } from "./AllTime";
import { Habits } from "./Habits";
import { NextStep } from "./NextStep";
import type { By } from "./periodWords";
import { Trends } from "./Trends";
import "./progress.css";

function NoGames({ cells }: { cells: number }) {
  return (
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
  );
}

export function ProgressPage() {
  const { query, change } = useAddress();
  const spans: [By, string][] = [
    ["week", t("Weeks")],
    ["month", t("Months")],
  ];
  const kinds: [string, string][] = [["", t("All games")]];
  for (const { kind, name, isForLearning } of allWays()) {
    if (name && !isForLearning) kinds.push([kind, t(name)]);
  }
  const [by, setBy] = useChoice("by", spans);
  const [kind, setKind] = useChoice("kind", kinds);
  const cells = cellsIn(query, preferences.value.cells) ?? USUAL_CELLS;
  const asked = { by, cells, kind: kind || undefined, until: asDate(query.until) };
  const read = () => call(api.GET("/api/v1/me/progress/", { params: { query: asked } }));
  const report = useLive({ read }, [asked]);
  const stats = useLive({ read: () => fetchStatistics(cells) }, [cells]);
  // Only a player who has used fewer cells gets the picker, which stays while another count loads.
  const showsCells = useRef(false);
  showsCells.current ||= [cells, ...(stats.data?.cells_played ?? [])].some((n) => n < USUAL_CELLS);
  const hasNoGames = stats.data?.played === 0;
  return (
    <Page title={t("Progress")} narrow={hasNoGames}>
      <section class="panel">
        <header>
          <h1>{t("Progress")}</h1>
          {!hasNoGames && (
            <div class="progress-choices">
              <Segments label={t("Period")} options={spans} value={by} onChange={setBy} />
              <label class="field">
                <span class="unseen">{t("Kind")}</span>
                <select value={kind} onChange={(event) => setKind(event.currentTarget.value)}>
                  {kinds.map(([value, text]) => (
                    <option key={value} value={value}>
                      {text}
                    </option>
                  ))}
                </select>
              </label>
            </div>
          )}
        </header>
        <StaleNote from={report} />
        {showsCells.current && (
          <CellsPicker value={cells} onChange={(other) => change({ cells: String(other) })} />
        )}
        {hasNoGames ? (
          <NoGames cells={cells} />
        ) : (
          <Loaded from={report}>
            {(found) => <Trends report={found} by={by} onTurn={(until) => change({ until })} />}
          </Loaded>
        )}
      </section>
      {report.data && !hasNoGames && (
        <>
          <div class="halves">
            <Habits report={report.data} />
            <Loaded from={stats} framed>
              {(found) => <AllTime stats={found} />}
            </Loaded>
          </div>
          {report.data.next_step && (
            <section class="next-step">
              <h2>{t("One thing to do next")}</h2>
              <div class="agenda">
                <NextStep step={report.data.next_step} />
              </div>
            </section>
          )}
        </>
      )}
    </Page>
  );
}
