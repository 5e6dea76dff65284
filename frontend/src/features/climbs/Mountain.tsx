/** Draws a climb as a path up a mountain, with a place on it for each deal. */

import { levelName } from "../../words/games";
import { t } from "../../words/messages";
import { type Climbing, levelOf } from "./climbing";
import "./mountain.css";

const [WIDTH, HEIGHT] = [360, 170];
const PLACES = 12;
/** This many places stay in view above a climber who has outgrown the picture. */
const AHEAD = 3;
const STEP = WIDTH / PLACES;
/** Each place lies this far off a straight slope. */
const LEDGES = [0, 4, -1, 5, 1, -3, 4];
const STARS = "M22 14h0M58 40h0M96 16h0M131 37h0M168 12h0M205 30h0M246 10h0M30 60h0";
const FAR_PEAKS = "M0 112l38-30 24 17 45-44 33 33 24-17 42 40 60-30 94 40v49H0z";
const PINE = "M0-13l5 8H3l4 7H1v3h-2V2h-6l4-7h-2z";

interface Props {
  /** This many deals were won. */
  length: number;
  /** The deal after those was lost. */
  hasEnded?: boolean;
  toBeat: number;
  stages: Climbing["stages"];
}

export function Mountain({ length, hasEnded, toBeat, stages }: Props) {
  const first = Math.max(1, length + AHEAD - PLACES + 1);
  const placeOf = (rung: number) => ({
    x: (rung - first + 0.5) * STEP,
    y: 128 - (rung - first) * 8.6 + (LEDGES[rung % LEDGES.length] ?? 0),
  });
  const rungs = Array.from({ length: PLACES }, (_, index) => first + index);
  const through = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, index) => placeOf(from + index))
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const at = (rung: number) => `translate(${placeOf(rung).x} ${placeOf(rung).y})`;
  const stateOf = (rung: number) => {
    if (rung === length + 1) return hasEnded ? "lost" : "next";
    return rung <= length ? "won" : "ahead";
  };
  const label =
    toBeat > length
      ? t(
          [
            "{count} deal up the mountain, and your best is {best}",
            "{count} deals up the mountain, and your best is {best}",
          ],
          { count: length, best: toBeat },
        )
      : t(["{count} deal up the mountain", "{count} deals up the mountain"], { count: length });
  return (
    <svg class="mountain" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <path class="stars" d={STARS} />
      <path class="far" d={FAR_PEAKS} />
      <polygon
        class="slope"
        points={`${through(first - 1, first + PLACES)} ${WIDTH + STEP},${HEIGHT} ${-STEP},${HEIGHT}`}
      />
      {rungs.map((rung) => {
        const level = levelOf(rung, stages);
        const { x, y } = placeOf(rung);
        return (
          <g key={rung} class={level}>
            {level !== "expert" && rung > 2 && (
              <path
                class="pine"
                d={PINE}
                transform={`translate(${x + 9} ${y + (152 - y) * (rung % 2 ? 0.85 : 0.55)})`}
              />
            )}
            <rect x={x - STEP / 2} y={HEIGHT - 16} width={STEP + 1} height="16" />
          </g>
        );
      })}
      {stages.map(({ level }) => {
        const [lowest, second] = rungs.filter((rung) => levelOf(rung, stages) === level);
        return (
          lowest &&
          second && (
            <text key={level} class="level" x={(lowest - first) * STEP + 5} y={HEIGHT - 4.5}>
              {levelName(level)}
            </text>
          )
        );
      })}
      {length > 0 && <polyline class="climbed" points={through(first - 1, length)} />}
      {rungs.includes(toBeat) && (
        <g class="best" transform={at(toBeat)}>
          <path d="M0-8v-22l13 5-13 5" />
          <text x="-4" y="-21">
            {length > toBeat ? t("Old best") : t("Best")}
          </text>
        </g>
      )}
      {rungs.map((rung) => (
        <g key={rung} class={`rung ${stateOf(rung)}`} transform={at(rung)}>
          <circle r="10" data-newest={rung === length || undefined} />
          <text y="3.7">{stateOf(rung) === "lost" ? "×" : rung}</text>
        </g>
      ))}
    </svg>
  );
}
