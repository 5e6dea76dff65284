import { useState } from "preact/hooks";
import { ColumnHeadings } from "./ColumnHeadings";
import { scaleFor } from "./scale";
import "./line-chart.css";

export interface Line {
  name: string;
  /** There is one for each point, and null where nothing is known. */
  values: (number | null)[];
  /** The line is dashed up to this point. */
  unsureUntil?: number;
}

interface Props {
  title: string;
  /** Each point has a short name for the axis, and a full one. `heading` says what they name. */
  points: { heading: string; short: string[]; full: string[] };
  lines: Line[];
  format(value: number): string;
  /** The axis goes up in the least of these steps that fits. */
  steps?: number[];
  note?: string;
}

const MOST_LABELS = 4;
const MOST_DOTS = 30;

const isKnown = (value: number | null): value is number => value !== null;

/**
 * Draws values over time, or only states them if there is one point. Pointing reads one out, and a
 * screen reader is given a table.
 */
export function LineChart({ title, points, lines, format, steps, note }: Props) {
  const [pointed, setPointed] = useState(-1);
  const count = points.full.length;
  const known = [...points.full.keys()].filter((at) =>
    lines.some(({ values }) => isKnown(values[at] ?? null)),
  );
  const chosen = known.includes(pointed) ? pointed : known.at(-1);
  if (chosen === undefined) return null;

  const ticks = scaleFor(
    lines.flatMap(({ values }) => values.filter(isKnown)),
    steps,
  );
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const x = (at: number) => 4 + (92 * at) / (count - 1);
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const spots = ({ values }: Line, from = 0, to = count) =>
    values.flatMap((value, at) =>
      isKnown(value) && at >= from && at <= to ? [`${x(at)} ${y(value)}`] : [],
    );
  const curve = (through: string[]) => (through.length ? `M${through.join("L")}` : "");
  const dots = (at: string[]) => at.map((spot) => `M${spot}h0`).join("");
  const text = ({ values }: Line, at: number) => {
    const value = values[at] ?? null;
    return isKnown(value) ? format(value) : "–";
  };
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distance = (at: number) => Math.abs(x(at) - (100 * (clientX - left)) / width);
    setPointed(known.reduce((best, at) => (distance(at) < distance(best) ? at : best)));
  };
  const labelEvery = Math.ceil(count / MOST_LABELS);

  return (
    <figure class="line-chart">
      <figcaption>
        <strong>{title}</strong>
        {note && <span class="aside">{note}</span>}
      </figcaption>
      <p class="reading" aria-hidden="true">
        {lines.map((line, index) => (
          <span key={line.name} class={`line-${index}`}>
            <strong>{text(line, chosen)}</strong> {lines.length > 1 && line.name}
          </span>
        ))}
        <span class="aside">{points.full[chosen]}</span>
      </p>
      {count > 1 && (
        <div class="plot" aria-hidden="true">
          <div class="values">
            {ticks.map((tick) => (
              <span key={tick}>{format(tick)}</span>
            ))}
          </div>
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
            onPointerDown={point}
            onPointerMove={point}
          >
            <path class="grid" d={ticks.map((tick) => `M0 ${y(tick)}h100`).join("")} />
            <path class="chosen" d={`M${x(chosen)} 0v100`} />
            {lines.map((line, index) => (
              <g key={line.name} class={`line-${index}`}>
                <path class="unsure" d={curve(spots(line, 0, line.unsureUntil ?? 0))} />
                <path d={curve(spots(line, line.unsureUntil))} />
                {count <= MOST_DOTS && <path class="dots" d={dots(spots(line))} />}
                <path class="dots large" d={dots(spots(line, chosen, chosen))} />
              </g>
            ))}
          </svg>
          <div class="times">
            {points.short.map(
              (name, at) =>
                (count - 1 - at) % labelEvery === 0 && (
                  <span key={at} style={{ left: `${x(at)}%` }}>
                    {name}
                  </span>
                ),
            )}
          </div>
        </div>
      )}
      <div class="unseen">
        <table aria-label={title}>
          <ColumnHeadings of={[points.heading, ...lines.map(({ name }) => name)]} />
          <tbody>
            {known.map((at) => (
              <tr key={at}>
                <th scope="row">{points.full[at]}</th>
                {lines.map((line) => (
                  <td key={line.name}>{text(line, at)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
