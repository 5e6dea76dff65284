/** Each badge's picture is drawn in a square of 48, whose corners the round patch leaves out. */

import type { ComponentChildren } from "preact";
import type { Shapes } from "../../net/types";

const [SNOW, GOLD, BARK, BERRY, PINE] = ["#fffaf0", "#f3c661", "#6b4226", "#9c2430", "#1f5a41"];
const [DUSK, ICE, EMBER, FUR] = ["#27406b", "#b9d6e8", "#e8792b", "#cf9757"];

const line = (d: string, stroke: string, width = 2) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={width} />
);
const shape = (d: string, fill: string) => <path d={d} fill={fill} />;
const dot = (cx: number, cy: number, r: number, fill: string) => (
  <circle cx={cx} cy={cy} r={r} fill={fill} />
);

const paw = (x: number, y: number) => (
  <g transform={`translate(${x} ${y}) rotate(18)`}>
    {shape("M-4 4c0-3 2-5 4-5s4 2 4 5c0 2-2 2-4 1.5C-2 6-4 6-4 4z", SNOW)}
    {dot(-5, -1.5, 1.5, SNOW)}
    {dot(-2, -4.5, 1.6, SNOW)}
    {dot(2, -4.5, 1.6, SNOW)}
    {dot(5, -1.5, 1.5, SNOW)}
  </g>
);

const log = (x: number, y: number) => (
  <>
    {dot(x, y, 4.6, BARK)}
    {dot(x, y, 3.4, GOLD)}
    {dot(x, y, 1, BARK)}
  </>
);

const around = (times: number, part: ComponentChildren) =>
  Array.from({ length: times }, (_, turn) => (360 * turn) / times).map((angle) => (
    <g key={angle} transform={`rotate(${angle} 24 24)`}>
      {part}
    </g>
  ));

type Emblem = [ground: string, ...parts: ComponentChildren[]];

export const EMBLEMS: Record<Shapes["Badge"]["code"], Emblem> = {
  first_win: [DUSK, paw(18, 29), paw(30, 18)],
  hundred_wins: [
    PINE,
    log(15, 30),
    log(24, 30),
    log(33, 30),
    log(19.5, 22),
    log(28.5, 22),
    log(24, 14),
  ],
  expert: [
    BERRY,
    dot(15, 15, 4, FUR),
    dot(33, 15, 4, FUR),
    dot(24, 25, 11.5, FUR),
    dot(24, 29.5, 5.2, SNOW),
    dot(19.5, 22, 1.4, BARK),
    dot(28.5, 22, 1.4, BARK),
    line("M22.5 27.5h3L24 29v2.5", BARK, 1.8),
  ],
  no_undo: [
    PINE,
    shape("M16 14h10v10l8 3c2 1 2 3 2 5H16z", GOLD),
    line("M15.5 13.5h11", SNOW, 4),
    line("M23 19h3m-3 3.5h3", BARK, 1.4),
    line("M16 33h20M18 33v2m5.5-2v2m5-2v2m5.5-2v2", SNOW),
  ],
  two_cells: [
    BERRY,
    line("M11.5 16h10v16h-10zM26.5 16h10v16h-10z", SNOW),
    shape("M16.5 20l3 4-3 4-3-4zM31.5 20l3 4-3 4-3-4z", GOLD),
  ],
  perfect: [
    DUSK,
    around(6, line("M24 24V10m-3.5 2.5L24 16l3.5-3.5", SNOW, 1.8)),
    dot(24, 24, 3, ICE),
  ],
  swift: [
    PINE,
    line("M15 33h17c5 0 7-6 3-8M20 33v-7m9 7v-7", GOLD),
    line("M17 25h14", SNOW, 3.5),
    line("M13 15h12m-15 4.5h10M9 29h6", ICE, 1.6),
  ],
  week: [
    BERRY,
    shape("M14 22h16v9a5 5 0 0 1-5 5h-6a5 5 0 0 1-5-5z", SNOW),
    line("M30 24.5c7-1 7 8 0 7", SNOW),
    line("M19 18c-3-3 3-4 0-7m6 7c-3-3 3-4 0-7", GOLD, 1.8),
    line("M16.5 29l2.75-2 2.75 2 2.75-2 2.75 2", BERRY, 1.4),
  ],
  month: [
    DUSK,
    shape("M24 8c1 6 8 9 8 16a8 7 0 0 1-16 0c0-3 2-5 3-8l2 3c2-3 3-7 3-11z", EMBER),
    shape("M24 20c2 3 4 4 4 7a4 4 0 0 1-8 0c0-3 3-4 4-7z", GOLD),
    line("M15 32l18 5m0-5l-18 5", SNOW, 2.6),
  ],
  first_place: [
    DUSK,
    shape("M24 8l2 4.2 4.6.6-3.4 3.2.9 4.6L24 18.4l-4.1 2.2.9-4.6-3.4-3.2 4.6-.6z", GOLD),
    shape("M19.5 23h9v12h-9z", SNOW),
    shape("M12 27.5h7V35h-7zM29 30h7v5h-7z", ICE),
  ],
  race: [
    PINE,
    line("M14 35L31 15c2-2.5 1-4-1-4.5", GOLD, 3),
    line("M34 35L17 15c-2-2.5-1-4 1-4.5", SNOW, 3),
    line("M18 27.5l2.5 2M30 27.5l-2.5 2", BERRY, 2.4),
    dot(11.5, 22, 1.2, ICE),
    dot(36.5, 22, 1.2, ICE),
    dot(24, 36, 1.2, ICE),
  ],
  champion: [
    BERRY,
    shape("M13 30l-2-14 7.5 6L24 12l5.5 10 7.5-6-2 14z", GOLD),
    line("M14.5 33h19", SNOW, 3),
    dot(24, 25, 2, BERRY),
  ],
  climb: [
    PINE,
    shape("M11 34l7-11 2.5 3L26 17l11 17z", ICE),
    shape("M26 17l4.5 7-3-1-1.5 2.5-2-2.5-2.3 1z", SNOW),
    line("M26 17V9", SNOW, 1.4),
    shape("M26.5 8.5l6.5 2.5-6.5 2.5z", GOLD),
  ],
  rating: [
    DUSK,
    shape("M24 8l2.6 13.4L40 24l-13.4 2.6L24 40l-2.6-13.4L8 24l13.4-2.6z", GOLD),
    around(4, line("M29.5 18.5l3-3", SNOW, 1.6)),
  ],
  puzzle_rating: [
    PINE,
    shape("M14 11l6 3.5h8l6-3.5v16a10 10 0 0 1-20 0z", GOLD),
    dot(19.5, 21, 3.8, SNOW),
    dot(28.5, 21, 3.8, SNOW),
    dot(19.5, 21, 1.7, BARK),
    dot(28.5, 21, 1.7, BARK),
    shape("M22 24.5h4L24 28z", EMBER),
    line("M19 30l2.5 2 2.5-2 2.5 2 2.5-2", BARK, 1.2),
  ],
};
