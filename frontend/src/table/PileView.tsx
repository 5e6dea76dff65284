import { useMemo } from "preact/hooks";
import { type Card, nameOf, suitOf } from "../rules/cards";
import { isColumn, isFoundation, type Pile } from "../rules/piles";
import { CardFace } from "./CardFace";
import { COMPACT_WIDTH, type PileBox } from "./layout";
import { pileName } from "./speech";

/** A move pointed out on the table: its cards, and its place unless that is being withheld. */
export interface Mark {
  tone: "good" | "bad";
  cards: Card[];
  target?: Pile;
}

interface Props {
  box: PileBox;
  held: number;
  /** How many cards the keyboard's cursor is on, if it is here. */
  cursor: number | undefined;
  isPlayable: boolean;
  isTarget: boolean;
  marks: Mark[];
}

export function PileView({ box, held, cursor, isPlayable, isTarget, marks }: Props) {
  const { pile, cards, x, y, width, height, step } = box;
  const last = cards.length - 1;
  const top = (index: number) => `${Math.round(Math.max(index, 0) * step)}px`;
  const marked = marks.filter(({ target }) => target === pile).at(-1)?.tone;
  const glow = isTarget ? "open" : marked;
  const tabIndex = cursor ? 0 : -1;
  const name = useMemo(() => pileName(pile, cards), [cards.join()]);
  // A move changes two or three piles, and picking up changes glows. Other cards are left alone.
  const drawn = useMemo(
    () =>
      cards.map((card, index) => (
        <div
          key={card}
          class={`card suit-${suitOf(card)}`}
          data-card={card}
          data-held={last - index < held || undefined}
          data-mark={marks.filter((mark) => mark.cards.includes(card)).at(-1)?.tone}
          role="img"
          aria-label={nameOf(card)}
          aria-hidden={isFoundation(pile) && index < last}
          style={{ top: top(index), zIndex: index + 1 }}
        >
          <CardFace card={card} compact={width < COMPACT_WIDTH} />
        </div>
      )),
    [cards.join(), step, width, held, marks],
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      class="pile"
      data-pile={pile}
      role="group"
      aria-label={isTarget ? `${name}. Can go here.` : name}
      tabIndex={isPlayable ? tabIndex : undefined}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      <svg
        class={`slot ${isColumn(pile) ? "faint" : ""}`}
        viewBox="-20 -28 40 56"
        aria-hidden="true"
      >
        {isFoundation(pile) && <use href={`#suit-${pile.charAt(1)}`} />}
      </svg>
      {drawn}
      {glow && <div class="glow" data-glow={glow} style={{ top: top(last) }} />}
      {cursor && (
        <div
          class="cursor"
          style={{ top: top(last + 1 - cursor), paddingTop: top(Math.min(cursor - 1, last)) }}
        />
      )}
    </div>
  );
}
