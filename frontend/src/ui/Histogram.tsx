import { t } from "../words/messages";
import { clock } from "./format";
import "./charts.css";

const FEWEST_BARS = 12;
/** Fewer wins than this have no shape to show. */
const FEWEST_WINS = 5;

interface Props {
  times: { bucket_ms: number; counts: number[] };
  own?: number;
}

export function Histogram({ times, own }: Props) {
  const { bucket_ms: bucket, counts } = times;
  const total = counts.reduce((sum, wins) => sum + wins, 0);
  if (total < FEWEST_WINS || counts.includes(total)) return null;
  const bars = Array.from(
    { length: Math.max(counts.length, FEWEST_BARS) },
    (_, at) => counts[at] ?? 0,
  );
  const tallest = Math.max(1, ...counts);
  const ownBar = own === undefined ? -1 : Math.min(Math.floor(own / bucket), bars.length - 1);
  const usual = counts.indexOf(tallest) * bucket;
  return (
    <figure class="histogram">
      <div
        role="img"
        aria-label={t("Winning times. The tallest bar is for those between {from} and {to}.", {
          from: clock(usual),
          to: clock(usual + bucket),
        })}
      >
        {bars.map((wins, at) => (
          <span
            key={at * bucket}
            class={at === ownBar ? "own" : undefined}
            data-label={at === ownBar ? t("You") : undefined}
            title={t(["From {time}: {count} win", "From {time}: {count} wins"], {
              time: clock(at * bucket),
              count: wins,
            })}
            style={{ height: `${(100 * wins) / tallest}%` }}
          />
        ))}
      </div>
      <figcaption>
        <span>0:00</span>
        <span>{clock((bars.length * bucket) / 2)}</span>
        <span>{clock(bars.length * bucket)}+</span>
      </figcaption>
    </figure>
  );
}
