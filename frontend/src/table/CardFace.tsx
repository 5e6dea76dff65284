/** A card's face, 100 units by 140: an index of rank and suit along the top, and a body below. */

import { useMemo } from "preact/hooks";
import { type Card, rankOf, type Suit, suitOf } from "../rules/cards";
import { preferences } from "../ui/preferences";
import { courtLetters } from "../words/cards";
import pictures from "./art/pictures.svg";
import { PIPS } from "./pips";
import { type Place, SUIT_HEIGHT, suitPath } from "./suits";
import "./card-face.css";

/** How far down the index reaches. A column always leaves a full or a compact one in view. */
const INDEX_HEIGHTS = { full: 26, compact: 36, largest: 50 };
const INDEX_TOP = 4;
const MARGIN = 5;
const FOOT = 140 - MARGIN;
/** The height of the typeface's capitals, in ems. */
const CAPITALS = 0.7;
/** These hang below the line, so they are shortened, or the next card would cover their tails. */
const SHORTENED: Record<string, number> = { J: 0.82, Q: 0.88 };
const JACK = 11;
/** The widest that a court's picture can be, for its height, and keep the suit on its chest. */
const WIDEST_PICTURE = 88 / 98;

/** The part of a face that is below its index. */
interface Body {
  y: number;
  height: number;
}

function Sign({ suit, at: [x, y], height }: { suit: Suit; at: Place; height: number }) {
  const transform = `translate(${x} ${y}) scale(${height / SUIT_HEIGHT})`;
  return <path class="suit" d={suitPath(suit)} transform={transform} />;
}

function Index({ card, height, isLocal }: { card: Card; height: number; isLocal: boolean }) {
  const letter = (isLocal && courtLetters()[card.charAt(0)]) || card.charAt(0);
  const isTen = letter === "T";
  const shortened = SHORTENED[letter];
  const baseline = height - 2;
  const letterHeight = baseline - INDEX_TOP;
  const suitHeight = Math.min(letterHeight, 36);
  // Ranks share one width, so that a column's suits line up. Only the ten needs more.
  const rankWidth = Math.min(letterHeight * (isTen ? 1.4 : 1.04), 50);
  const suitLeft = MARGIN + rankWidth + 2;
  return (
    <g class="index">
      <text
        x={MARGIN + rankWidth / 2}
        y={baseline}
        font-size={Math.round(letterHeight / CAPITALS)}
        transform={
          shortened ? `matrix(1 0 0 ${shortened} 0 ${INDEX_TOP * (1 - shortened)})` : undefined
        }
        textLength={isTen ? rankWidth : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {isTen ? "10" : letter}
      </text>
      <Sign
        suit={suitOf(card)}
        at={[suitLeft + suitHeight / 2, baseline - letterHeight / 2]}
        height={suitHeight}
      />
    </g>
  );
}

function Pips({ card, body }: { card: Card; body: Body }) {
  const height = body.height * (rankOf(card) < 9 ? 0.235 : 0.2);
  const scale = height / SUIT_HEIGHT;
  const reach = (body.height - height) / 2 - 4;
  const places = (PIPS[rankOf(card)] ?? []).map(
    ([across, down]): Place => [(across * 24) / scale, (down * reach) / scale],
  );
  const upright = places.filter(([, y]) => y <= 0);
  const inverted = places.filter(([, y]) => y > 0).map(([x, y]): Place => [x, -y]);
  return (
    <g transform={`translate(50 ${body.y + body.height / 2}) scale(${scale})`}>
      <path class="suit" d={suitPath(suitOf(card), upright)} />
      <path class="suit" d={suitPath(suitOf(card), inverted)} transform="scale(1 -1)" />
    </g>
  );
}

/** Fetches the pictures even if all are covered, since the connection may be gone when one shows. */
export const PICTURES_AHEAD = (
  <svg class="unseen" aria-hidden="true">
    <use href={`${pictures}#wreath`} />
  </svg>
);

function Picture({ name, body, isFramed }: { name: string; body: Body; isFramed?: boolean }) {
  const width = Math.min(100 - 2 * MARGIN, body.height * WIDEST_PICTURE);
  const box = { ...body, x: 50 - width / 2, width };
  return (
    <>
      <use class="picture" href={`${pictures}#${name}`} {...box} />
      {isFramed && <rect class="frame" rx="1" {...box} />}
    </>
  );
}

function drawBody(card: Card, body: Body, compact: boolean, largePrint: boolean) {
  const rank = rankOf(card);
  const sign = (height: number) => (
    <Sign suit={suitOf(card)} at={[50, body.y + body.height / 2]} height={height} />
  );
  if (rank >= JACK) return <Picture name={card} body={body} isFramed />;
  // One large sign reads better than ten specks.
  if (largePrint || (compact && rank > 1)) return sign(58);
  if (rank > 1) return <Pips card={card} body={body} />;
  return (
    <>
      <Picture name="wreath" body={body} />
      {sign(body.height * 0.46)}
    </>
  );
}

interface Props {
  card: Card;
  /** Whether it is small, and so gives a larger share of itself to its index. */
  compact: boolean;
  /** How much of it shows when it is covered, in card widths. Large print grows to fill that. */
  strip?: number;
  /** A closely covered card shows its index alone: slivers of pips would only be noise. */
  indexOnly?: boolean;
}

export function CardFace({ card, compact, strip = 1, indexOnly }: Props) {
  const { fourColours, highContrast, largePrint, localCourts } = preferences.value;
  const usual = INDEX_HEIGHTS[compact ? "compact" : "full"];
  const room = Math.min(Math.floor(strip * 100) - 3, INDEX_HEIGHTS.largest);
  const indexHeight = largePrint ? Math.max(usual, room) : usual;
  return useMemo(() => {
    const top = indexHeight + 5;
    const body = { y: top, height: FOOT - top };
    return (
      <svg
        class="face"
        data-suit={suitOf(card)}
        data-four-colours={fourColours || undefined}
        data-high-contrast={highContrast || undefined}
        viewBox="0 0 100 140"
        aria-hidden="true"
      >
        {!indexOnly && <g class="body">{drawBody(card, body, compact, largePrint)}</g>}
        <Index card={card} height={indexHeight} isLocal={localCourts} />
      </svg>
    );
  }, [card, compact, indexOnly, indexHeight, fourColours, highContrast, largePrint, localCourts]);
}
