import { locale, phrase, t } from "../words/messages";
import "./charts.css";
import "./rating.css";

interface Rating {
  value: number;
  provisional: boolean;
}

interface Change extends Rating {
  change: number;
  at: string;
}

const GRID_STEP = 50;

/** As in chess, a question mark says that it is provisional. */
export const ratingText = ({ value, provisional }: Rating): string =>
  `${value}${provisional ? "?" : ""}`;

/** Shows a change such as +12, coloured by its sign. */
export function RatingDelta({ change }: { change: number }) {
  const [direction, sign] = change > 0 ? ["up", "+"] : change < 0 ? ["down", "−"] : ["level", "±"];
  return <span class={`rating-delta ${direction}`}>{`${sign}${Math.abs(change)}`}</span>;
}

const dateOf = ({ at }: Change) =>
  new Date(at).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });

/** Draws a rating over its latest changes, oldest first. The provisional stretch is dashed. */
export function RatingChart({ name, history }: { name: string; history: Change[] }) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const values = [first.value - first.change, ...history.map(({ value }) => value)];
  const low = GRID_STEP * Math.floor(Math.min(...values) / GRID_STEP);
  const high = GRID_STEP * (Math.floor(Math.max(...values) / GRID_STEP) + 1);
  const points = values.map(
    (value, index) => `${(100 * index) / history.length} ${(100 * (high - value)) / (high - low)}`,
  );
  const unsure = history.filter(({ provisional }) => provisional).length;
  const results = phrase(["{count} result", "{count} results"], { count: history.length });
  const [from, to] = [String(values[0]), String(last.value)];
  return (
    <figure class="chart rating-chart">
      <div class="scale" aria-hidden="true">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg
        viewBox="-1 -8 102 116"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("{rating} over {results}: from {from} to {to}", {
          rating: name,
          results,
          from,
          to,
        })}
      >
        <path class="grid" d="M-1 0h102M-1 50h102M-1 100h102" />
        <path class="curve unsure" d={`M${points.slice(0, unsure + 1).join("L")}`} />
        <path class="curve" d={`M${points.slice(unsure).join("L")}h0`} />
      </svg>
      <div class="axis">
        <span>{dateOf(first)}</span>
        <span>{t(results)}</span>
        <span>{dateOf(last)}</span>
      </div>
    </figure>
  );
}
