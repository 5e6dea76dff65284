/**
 * The timeline has a place for each action. Its bar is the time that the action took, and the curve
 * is the moves still needed. Dragging along it moves through the game.
 */

import { useMemo } from "preact/hooks";
import { t } from "../../words/messages";
import { type Frame, frameBefore, type Played, timeTaken } from "./frames";
import type { Mark } from "./marks";
import { keptSteps, placeName } from "./numbering";
import type { Playback } from "./usePlayback";
import "./timeline.css";

const HEIGHT = 100;
/** The marks lie above this. */
const TOP = 16;
const TALLEST_BAR = 70;
/** A bar is at its tallest for a time between these, so that one long absence flattens no other. */
const [LEAST_FULL_MS, MOST_FULL_MS] = [8000, 45_000];

export interface Stretch {
  from: number;
  to: number;
  lost: number;
}

interface Props {
  playback: Playback;
  games: Played[];
  /** Each game has a list. */
  marks: Mark[][];
  /** These are shaded by the share of their moves that were lost. */
  stretches?: Stretch[];
}

function bars(frames: Frame[], game: Played, side: number, fullMs: number) {
  const kept = keptSteps(game.steps);
  const paths = { kept: "", undone: "" };
  frames.forEach(({ seqs }, place) => {
    const [before, seq] = [frames[place - 1]?.seqs[side] ?? 0, seqs[side] as number];
    const [ms, step] = [timeTaken(game, seq), game.steps[seq]];
    if (seq === before || ms === undefined || !step) return;
    const height = 2 + TALLEST_BAR * Math.min(ms / fullMs, 1);
    const stands = kept.has(step) && step.before === game.steps[before];
    paths[stands ? "kept" : "undone"] += `M${place - 0.9} ${HEIGHT}v${-height}h.8v${height}z`;
  });
  return paths;
}

/** A game that could not be won runs along the top, until an undo brings it back. */
function curves(frames: Frame[], { needed = [] }: Played, side: number, most: number) {
  const at = (place: number) => needed[frames[place]?.seqs[side] ?? -1];
  const paths = { open: "", lost: "" };
  frames.forEach((_, place) => {
    const moves = at(place);
    const pen = typeof at(place - 1) === typeof moves ? "L" : "M";
    if (typeof moves === "number") {
      paths.open += `${pen}${place} ${HEIGHT - 3 - ((HEIGHT - 3 - TOP) * moves) / most}h0`;
    } else if (moves === "lost") {
      paths.lost += `${at(place - 1) === "lost" ? "L" : "M"}${place} ${TOP + 6 * side}h0`;
    }
  });
  return paths;
}

const largest = (values: number[], least: number) =>
  values.reduce((most, each) => Math.max(most, each), least);

function Chart({
  frames,
  games,
  stretches = [],
}: Pick<Props, "games" | "stretches"> & { frames: Frame[] }) {
  const took = games.flatMap((game) => game.steps.map((_, seq) => timeTaken(game, seq) ?? 0));
  const fullMs = Math.min(largest(took, LEAST_FULL_MS), MOST_FULL_MS);
  const most = largest(
    games.flatMap(({ needed = [] }) => needed.map((each) => Number(each) || 0)),
    1,
  );
  return (
    <svg
      viewBox={`0 0 ${frames.length - 1 || 1} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {stretches.map(({ from, to, lost }) => (
        <rect
          key={from}
          x={from}
          width={to - from}
          height={HEIGHT}
          opacity={Math.min(lost / (to - from), 1)}
        />
      ))}
      {games.map((game, side) => {
        const { kept, undone } = bars(frames, game, side, fullMs);
        const { open, lost } = curves(frames, game, side, most);
        return (
          <g key={side} data-side={side}>
            <path class="bars" d={kept} />
            <path class="bars undone" d={undone} />
            <path class="needed" d={open} />
            <path class="needed none" d={lost} />
          </g>
        );
      })}
    </svg>
  );
}

export function Timeline({ playback, games, marks, stretches }: Props) {
  const { trunk: frames, show } = playback;
  const last = frames.length - 1;
  const place = playback.branch?.from ?? playback.index;
  const left = (places: number) => ({ left: `${(100 * places) / (last || 1)}%` });
  const chart = useMemo(
    () => <Chart frames={frames} games={games} stretches={stretches} />,
    [frames, games, stretches],
  );
  const pins = useMemo(
    () =>
      marks.flatMap((list, side) =>
        list.map(({ seq, tone, label }) => (
          <i
            key={`${side} ${seq} ${label}`}
            title={label}
            data-tone={tone}
            data-side={side}
            style={left(frameBefore(frames, side, seq) + 0.5)}
          />
        )),
      ),
    [frames, marks],
  );
  const pick = (event: PointerEvent) => {
    const plot = event.currentTarget as Element;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    else if (!plot.hasPointerCapture(event.pointerId)) return;
    const box = plot.getBoundingClientRect();
    const picked = Math.floor((last * (event.clientX - box.left)) / box.width);
    show(Math.max(0, Math.min(picked, last)));
  };
  return (
    <div class="timeline">
      <div class="plot" onPointerDown={pick} onPointerMove={pick}>
        {chart}
        {pins}
        <span class="now" style={left(place)} />
      </div>
      <input
        type="range"
        class="unseen"
        aria-label={t("Position in the game")}
        aria-valuetext={placeName(playback.step)}
        max={playback.last}
        value={playback.index}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
