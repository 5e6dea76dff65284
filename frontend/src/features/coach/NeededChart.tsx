/** Charts the moves still needed after each action. A perfect game falls by one at every step. */

import type { Review } from "../../net/types";
import type { Step } from "../../rules/log";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { placeName } from "../playback/numbering";
import "../../ui/charts.css";

const WIDTH = 320;
const HEIGHT = 90;

interface Props {
  needed: Review["needed"];
  current: number;
  end: Step;
  onPick(seq: number): void;
}

export function NeededChart({ needed, current, end, onPick }: Props) {
  const last = Math.max(needed.length - 1, 1);
  const most = needed.reduce<number>((top, each) => Math.max(top, Number(each) || 0), 1);
  const x = (seq: number) => (WIDTH * seq) / last;
  const y = (moves: number) => HEIGHT - ((HEIGHT - 6) * moves) / most;
  const curve = needed.map((moves, seq) => {
    if (typeof moves !== "number") return "";
    return `${typeof needed[seq - 1] === "number" ? "L" : "M"}${x(seq)} ${y(moves)}h0`;
  });
  const bands = (kind: string) =>
    needed
      .map((each, seq) =>
        each === kind ? `M${x(seq - 0.5)} 0H${x(seq + 0.5)}V${HEIGHT}H${x(seq - 0.5)}z` : "",
      )
      .join("");
  const pick = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.max(0, Math.min(Math.round((last * (clientX - left)) / width), needed.length - 1)));
  };
  const here = needed[current];
  const words = { lost: t("no win left"), unknown: t("not known") };
  return (
    <figure class="chart">
      <figcaption>
        {rich("Moves still needed (shortest found): {needed}", {
          needed: <strong>{typeof here === "string" ? words[here] : here}</strong>,
        })}
      </figcaption>
      <svg
        class="pickable"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("Chart of moves still needed, through the game")}
        onPointerDown={pick}
      >
        <path class="lost" d={bands("lost")} />
        <path class="unknown" d={bands("unknown")} />
        <path class="curve" d={curve.join("")} />
        <path class="now" d={`M${x(current)} 0V${HEIGHT}`} />
      </svg>
      <div class="axis">
        <span>{t("The deal")}</span>
        {needed.includes("lost") && <span class="key">{t("No win left")}</span>}
        <span>{end.depth ? placeName(end) : t("Back at the deal")}</span>
      </div>
    </figure>
  );
}
