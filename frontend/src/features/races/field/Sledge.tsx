import type { Race, Racer } from "../race";

/** Each shows on snow, on paper and on the blanket. */
const COLOURS = [
  ...["#e0454f", "#3d94e0", "#eaa21c", "#3fae6a"],
  ...["#a871dd", "#ee7fb2", "#22b3b3", "#ea7431"],
];

/** In a small field colours go round by order of joining, so that no two need share one. */
export function colourOf({ id }: Racer, { players, size }: Race): string {
  const turn = size > players.length ? id : players.filter((other) => other.id < id).length;
  return COLOURS[turn % COLOURS.length] as string;
}

/** Draws a snowman on a sledge. The hat, the scarf and the seat take `--colour`. */
export function Sledge() {
  return (
    <svg class="sledge" viewBox="0 0 48 40" aria-hidden="true">
      <g stroke="#2e2018" stroke-width=".7" stroke-linejoin="round">
        <path class="dyed" d="M17 17Q10 12 3 15l3 3-2 3q7-3 13-1z" />
        <ellipse cx="21" cy="24.5" rx="9" ry="7.5" fill="#fff" />
        <circle cx="22.5" cy="12.5" r="6" fill="#fff" />
        <path d="M27 12l7 2-7 1z" fill="#f08a24" />
        <path class="dyed" d="M16 16q6 4 12 1v3q-6 3-12.5-1z" />
        <path class="dyed" d="M16.2 11Q14 4 19 3q7-1 9 6z" />
        <circle cx="15.5" cy="3.2" r="2.4" fill="#fff" />
        <rect class="dyed" x="6" y="29" width="32" height="4.5" rx="2" />
      </g>
      <circle cx="25" cy="11.6" r=".9" fill="#2e2018" />
      <g fill="none" stroke="#b9833f" stroke-linecap="round">
        <path d="M3 38h34q9 0 8-8-1-4-5-2M12 34v4M31 34v4" stroke-width="2.2" />
        <path d="M25 23l8 1 7 4" stroke-width="1.2" />
      </g>
    </svg>
  );
}
