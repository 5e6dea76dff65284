import { useMemo } from "preact/hooks";
import { type Card, suitOf } from "../rules/cards";
import { isColumn, isFoundation, type Pile } from "../rules/piles";
import { nameOf } from "../words/cards";
import { t } from "../words/messages";
import { CardFace } from "./CardFace";
import type { PileBox } from "./layout";
import { pileName } from "./speech";
import { suitPath } from "./suits";

/** A highlight points out cards on the table, and a move's target unless that is being withheld. */
export interface Highlight {
  tone: "good" | "bad" | "lit";
  cards: Card[];
  target?: Pile;
}

interface Props {
  box: PileBox;
  held: number;
  /** How many cards the keyboard's cursor is on, if it is here. */
  cursor: number | undefined;
  /** A foundation's next card, when it has been asked for. It may be in another pile. */
  sought: Card | undefined;
  isCompact: boolean;
  isPlayable: boolean;
  isTarget: boolean;
  /** Whether dragged cards would be put here if they were let go. */
  isAimedAt: boolean;
  highlights: Highlight[];
}

/** From this step on, in card widths, a large covered card shows enough of its picture. */
const SPREAD_STEP = 0.6;
/** Held cards lie above every card at rest, and every target. */
const HELD_Z_INDEX = 70;

function kindOf(pile: Pile) {
  if (isColumn(pile)) return "column";
  return isFoundation(pile) ? "foundation" : "cell";
}

/** A move changes two or three piles of the sixteen, and only those are drawn again. */
export const PileView = (props: Props) => useMemo(() => draw(props), [JSON.stringify(props)]);

function draw(props: Props) {
  const { box, held, cursor, sought, isCompact, isPlayable, isTarget, isAimedAt, highlights } =
    props;
  const { pile, cards, x, y, width, height, step } = box;
  const last = cards.length - 1;
  const top = (index: number) => `${Math.round(Math.max(index, 0) * step)}px`;
  const targetTone = highlights.filter(({ target }) => target === pile).at(-1)?.tone;
  const target = isTarget ? "open" : targetTone;
  const lit = [
    sought,
    ...highlights.flatMap((highlight) => (highlight.tone === "lit" ? highlight.cards : [])),
  ];
  const litAt = cards.flatMap((card, index) =>
    lit.includes(card) && !isFoundation(pile) ? [index] : [],
  );
  const tabIndex = cursor ? 0 : -1;
  const name = pileName(pile, cards);
  const isCloselySet = isColumn(pile) && (isCompact || step <= width * SPREAD_STEP);
  const drawn = cards.map((card, index) => (
    <div
      key={card}
      class="card"
      data-card={card}
      data-held={last - index < held || undefined}
      data-sought={card === sought || undefined}
      data-mark={highlights.filter((highlight) => highlight.cards.includes(card)).at(-1)?.tone}
      role="img"
      aria-label={nameOf(card)}
      aria-hidden={isFoundation(pile) && index < last}
      style={{ top: top(index), zIndex: index + (last - index < held ? HELD_Z_INDEX : 1) }}
    >
      <CardFace
        card={card}
        compact={isCompact}
        strip={step ? step / width : undefined}
        indexOnly={isCloselySet && index < last - held}
      />
    </div>
  ));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      class="pile"
      data-pile={pile}
      data-kind={kindOf(pile)}
      role="group"
      aria-label={isTarget ? t("{pile}. Can go here.", { pile: name }) : name}
      tabIndex={isPlayable ? tabIndex : undefined}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      <svg class="slot" viewBox="-20 -28 40 56" aria-hidden="true">
        {isFoundation(pile) && <path d={suitPath(suitOf(pile))} />}
      </svg>
      {drawn}
      {target && (
        <div
          class="target"
          data-target={target}
          data-aimed={(isTarget && isAimedAt) || undefined}
          style={{ top: top(last) }}
        />
      )}
      {litAt.map((index) => (
        <div
          key={index}
          class="sought"
          style={{ top: top(index), height: index < last ? top(1) : undefined }}
        />
      ))}
      {cursor && !held && (
        <div
          class="cursor"
          style={{ top: top(last + 1 - cursor), paddingTop: top(Math.min(cursor - 1, last)) }}
        />
      )}
    </div>
  );
}
