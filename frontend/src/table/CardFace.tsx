import { useMemo } from "preact/hooks";
import { type Card, rankOf, suitOf } from "../rules/cards";
import { preferences } from "../ui/preferences";
import "./card-face.css";

type Pip = [across: number, down: number];

const pair = (down: number): Pip[] => [
  [-1, down],
  [1, down],
];
const middle = (...downs: number[]): Pip[] => downs.map((down) => [0, down]);
const FOUR = [...pair(-1), ...pair(1)];
const SIX = [...FOUR, ...pair(0)];
const EIGHT = [...FOUR, ...pair(-1 / 3), ...pair(1 / 3)];
const PIPS: Record<number, Pip[]> = {
  1: middle(0),
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: FOUR,
  5: [...FOUR, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-0.5)],
  8: [...SIX, ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  10: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};

/** In units of a 100 by 140 card. All of the index lies in the top `band`. */
const STYLES = {
  full: {
    band: 29,
    type: 27,
    centre: 82,
    spread: 37,
    pip: 1.08,
    court: "translate(8.6 35) scale(1.15)",
  },
  compact: {
    band: 40,
    type: 43,
    centre: 89,
    spread: 34,
    pip: 1.02,
    court: "translate(10.4 42) scale(1.1)",
  },
};

function draw(card: Card, compact: boolean, fourColours: boolean) {
  const { band, type, centre, spread, pip, court } = STYLES[compact ? "compact" : "full"];
  const suit = `#suit-${suitOf(card)}`;
  const pips = PIPS[rankOf(card)];
  const letter = card.charAt(0);
  const size = rankOf(card) === 1 ? 2.7 : pip * (rankOf(card) < 9 ? 1.14 : 1);
  return (
    <svg
      class={fourColours ? "face four-colours" : "face"}
      data-suit={suitOf(card)}
      viewBox="0 0 100 140"
      aria-hidden="true"
    >
      <path class="band" d={`M0 0h100v${band}H0z`} />
      <text x="6" y={band / 2 + type * 0.33} font-size={type} letter-spacing={-type / 16}>
        {letter === "T" ? "10" : letter}
      </text>
      <use
        href={suit}
        transform={`translate(${96 - band * 0.42} ${band / 2 + 0.5}) scale(${band / 26})`}
      />
      <g class="body">
        {pips?.map(([across, down]) => (
          <use
            key={`${across} ${down}`}
            href={suit}
            transform={`translate(${50 + 23 * across} ${centre + spread * down}) scale(${down > 0 ? -size : size})`}
          />
        ))}
        {!pips && <use class="court" href={`#court-${letter}`} transform={court} />}
      </g>
    </svg>
  );
}

export function CardFace({ card, compact }: { card: Card; compact: boolean }) {
  const { fourColours } = preferences.value;
  return useMemo(() => draw(card, compact, fourColours), [card, compact, fourColours]);
}
