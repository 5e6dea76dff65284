import { percent } from "../../ui/format";
import "../../ui/charts.css";

export const WINDOW = 10;

interface Props {
  /** What is counted, such as "Win rate", and in what, such as "results". */
  name: string;
  unit: string;
  /** Oldest first, and at least two. */
  outcomes: boolean[];
}

/** How often something happened, with each point taken over a few outcomes in a row. */
export function RateChart({ name, unit, outcomes }: Props) {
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
        {name} over your last {Math.min(outcomes.length, WINDOW)} {unit}: <strong>{now}</strong>
      </figcaption>
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Trend of the ${name.toLowerCase()}, now ${now}`}
      >
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path class="curve" d={`M${points.join("L")}`} />
      </svg>
      <div class="axis">
        <span>Oldest of {outcomes.length}</span>
        <span>Lines at 0, 50 and 100%</span>
        <span>Latest</span>
      </div>
    </figure>
  );
}
