import type { Shapes } from "../../net/types";
import { Pager } from "../../ui/controls";
import { clock, numeral, percent } from "../../ui/format";
import { LineChart } from "../../ui/LineChart";
import { t } from "../../words/messages";
import { type By, paceToTell, paceWords, periodName, shortName, spanName } from "./periodWords";

type Period = Shapes["PeriodFigures"];
type Figure = Exclude<keyof Period, "starts_on">;

const TIME_STEPS = [5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => 1000 * seconds);
const SHARE_STEPS = [5, 10, 25];

const overPar = (moves: number): string => `${moves > 0 ? "+" : ""}${numeral(moves)}`;

function Charts({ periods, by }: { periods: Period[]; by: By }) {
  const points = {
    heading: by === "week" ? t("Week") : t("Month"),
    short: periods.map(({ starts_on }) => shortName(starts_on, by)),
    full: periods.map(({ starts_on }) => periodName(starts_on, by)),
  };
  const line = (name: string, figure: Figure, times = 1) => ({
    name,
    values: periods.map((period) => {
      const value = period[figure];
      return value === null ? null : value * times;
    }),
  });
  const one = (title: string, figure: Figure, times = 1) => ({
    title,
    points,
    lines: [line(title, figure, times)],
  });
  const asTime = { format: clock, steps: TIME_STEPS };
  const asShare = { format: (value: number) => percent(value / 100), steps: SHARE_STEPS };
  return (
    <div class="progress-charts">
      <LineChart
        {...one(t("Time"), "time_ms")}
        {...asTime}
        note={t("A usual win, allowing for the deal")}
      />
      <LineChart
        {...one(t("Moves over par"), "moves_over_par")}
        format={overPar}
        note={t("Par is the shortest win found")}
      />
      <LineChart
        {...one(t("Accuracy in wins"), "accuracy")}
        {...asShare}
        note={t("Par divided by your moves")}
      />
      <LineChart
        {...one(t("Never lost"), "never_lost", 100)}
        {...asShare}
        note={t("Won with no losing move on the way")}
      />
      <LineChart
        title={t("Thinking against wasted time")}
        points={points}
        lines={[line(t("thinking"), "thinking_ms"), line(t("wasted"), "wasted_ms")]}
        {...asTime}
        note={t("A usual win’s pauses, and its needless moves")}
      />
      <LineChart
        title={t("Games")}
        points={points}
        lines={[
          line(t("won", { context: "how many" }), "won"),
          { name: t("not won"), values: periods.map(({ games, won }) => games - won) },
        ]}
        format={numeral}
        note={t("Practice and puzzles are not counted")}
      />
    </div>
  );
}

interface Props {
  report: Shapes["ProgressReport"];
  by: By;
  onTurn(until: string): void;
}

export function Trends({ report, by, onTurn }: Props) {
  const { periods, earlier, later } = report;
  const [first, last] = [periods[0]?.starts_on, periods.at(-1)?.starts_on];
  const [headline, grounds] = paceWords(report, by, later ? undefined : last);
  return (
    <>
      {first && last && (earlier || later) && (
        <Pager
          unit="page"
          onBack={earlier ? () => onTurn(earlier) : undefined}
          onOn={later ? () => onTurn(later) : undefined}
        >
          {spanName(first, last, by)}
        </Pager>
      )}
      {periods.some(({ games }) => games) ? (
        <>
          <p class={`pace ${paceToTell(report)?.verdict ?? ""}`}>
            <span class="verdict">{headline}</span> <span class="aside">{grounds}</span>
          </p>
          <Charts periods={periods} by={by} />
        </>
      ) : (
        <p>{t("No game ended in this period.")}</p>
      )}
    </>
  );
}
