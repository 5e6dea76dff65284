/** Charts each player's moves still needed. A line breaks off where no win was left. */

import type { Shapes } from "../../../net/types";
import { clock } from "../../../ui/format";
import { t } from "../../../words/messages";
import type { Timeline } from "./timelines";
import type { SharedClock } from "./useSharedClock";
import "../../../ui/charts.css";

const [WIDTH, HEIGHT, MARGIN] = [600, 100, 6];

export interface ReplayProps {
  games: Shapes["RaceReplay"][];
  timelines: Timeline[];
  time: SharedClock;
}

export function NeededLines({ games, timelines, time }: ReplayProps) {
  const most = Math.max(
    1,
    ...games.flatMap(({ needed }) => needed.map((each) => Number(each) || 0)),
  );
  const x = (ms = time.end) => (WIDTH * ms) / Math.max(time.end, 1);
  const y = (moves: number) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * moves) / most;
  const lines = games.map(({ needed }, side) => {
    const times = timelines[side]?.times ?? [];
    const steps = needed.map((moves, seq) => {
      if (typeof moves !== "number") return "";
      const pen = typeof needed[seq - 1] === "number" ? "V" : `M${x(times[seq])} `;
      return `${pen}${y(moves)}H${x(times[seq + 1])}`;
    });
    // A game that was dead runs along the top, until an undo brings it back.
    const dead = needed.map((moves, seq) =>
      moves === "lost" ? `M${x(times[seq])} ${2 + 4 * side}H${x(times[seq + 1])}` : "",
    );
    return (
      <g key={side} data-side={side}>
        <path class="curve" d={steps.join("")} />
        <path class="curve dead" d={dead.join("")} />
      </g>
    );
  });
  const seek = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons) time.seek(Math.max(0, (time.end * (event.clientX - box.left)) / box.width));
  };
  return (
    <figure class="chart needed-lines">
      <figcaption>
        {t("Moves still needed (shortest found). Dots mean that no win was left.")}
      </figcaption>
      <svg
        class="pickable"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("Chart of each player’s moves still needed, against the clock")}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        {lines}
        <path class="now" d={`M${x(time.ms)} 0V${HEIGHT}`} />
      </svg>
      <div class="axis">
        <span>{clock(0)}</span>
        {games.map(({ player }, side) => (
          <bdi key={side} data-side={side}>
            {player}
          </bdi>
        ))}
        <span>{clock(time.end)}</span>
      </div>
    </figure>
  );
}
