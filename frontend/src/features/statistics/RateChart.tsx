import { percent } from "../../ui/format";
import { phrase, t } from "../../words/messages";
import { rich } from "../../words/rich";
import "../../ui/charts.css";

export const WINDOW = 10;

const WORDS = {
  wins: {
    caption: phrase([
      "Win rate over your last {count} result: {rate}",
      "Win rate over your last {count} results: {rate}",
    ]),
    label: phrase("Trend of the win rate, now {rate}"),
  },
  mistakes: {
    caption: phrase([
      "Mistake rate over your last {count} reviewed game: {rate}",
      "Mistake rate over your last {count} reviewed games: {rate}",
    ]),
    label: phrase("Trend of the mistake rate, now {rate}"),
  },
};

interface Props {
  of: keyof typeof WORDS;
  /** There are at least two, and the oldest comes first. */
  outcomes: boolean[];
}

/** Draws how often something happened, with each point taken over a few outcomes in a row. */
export function RateChart({ of, outcomes }: Props) {
  const rates = outcomes.map((_, index) => {
    const recent = outcomes.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return recent.filter(Boolean).length / recent.length;
  });
  const points = rates.map(
    (rate, index) => `${(100 * index) / (rates.length - 1)} ${100 - 100 * rate}`,
  );
  const now = percent(rates.at(-1) ?? 0);
  return (
    <figure class="chart">
      <figcaption>
        {rich(WORDS[of].caption, {
          count: Math.min(outcomes.length, WINDOW),
          rate: <strong>{now}</strong>,
        })}
      </figcaption>
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={t(WORDS[of].label, { rate: now })}
      >
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="curve" d={`M${points.join("L")}`} />
      </svg>
      <div class="axis">
        <span>{t("Oldest of {all}", { all: outcomes.length })}</span>
        <span>{t("Lines at 0, 50 and 100%")}</span>
        <span>{t("Latest")}</span>
      </div>
    </figure>
  );
}
