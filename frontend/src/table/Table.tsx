/** One table serves play, replay and review. It draws a position and reports what the player did. */

import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { nextHome, type Position } from "../rules/piles";
import { useSize } from "../ui/useSize";
import { t } from "../words/messages";
import { CardAnimator } from "./animator";
import { PICTURES_AHEAD } from "./CardFace";
import type { TableRules } from "./hand";
import { type Layout, layOut } from "./layout";
import { type Highlight, PileView } from "./PileView";
import { Trays } from "./Trays";
import { useInput } from "./useInput";
import "./blanket.css";
import "./table.css";

const NO_HIGHLIGHTS: Highlight[] = [];

interface Props {
  position: Position;
  /** The position just after the last move, before any card went home by itself. */
  unsettled?: Position;
  /** Without them, the table is only watched. */
  rules?: TableRules;
  highlights?: Highlight[];
  deals?: boolean;
  /** The most cards that a column will hold, if that is known. Cards can then be larger. */
  longest?: number;
}

export function Table({
  position,
  unsettled = position,
  rules,
  highlights = NO_HIGHLIGHTS,
  deals,
  longest,
}: Props) {
  const root = useRef<HTMLDivElement>(null);
  const size = useSize(root);
  const animator = useMemo(() => new CardAnimator(() => root.current), []);
  const before = useRef<Layout | null>(null);
  const layout = useMemo(() => {
    if (!size) return null;
    const options = { longest, before: before.current };
    const next = layOut(position, size, options);
    const { width, height } = next.card;
    animator.prepare(next, {
      unsettled: unsettled === position ? next : layOut(unsettled, size, options),
      pack: deals ? { x: (size.width - width) / 2, y: size.height - height } : undefined,
    });
    before.current = next;
    return next;
  }, [position, size, longest]);
  const input = useInput(root, rules, animator, layout, position);
  useLayoutEffect(() => animator.run());

  const held = input?.hand.held.value;
  const cursor = input?.keyboard.cursor.value;
  const targets = useMemo(() => (held && rules ? rules.targets(held) : []), [held, position]);
  const asked = input?.hand.asked.value;
  const sought = asked ? nextHome(position, asked) : undefined;
  const limitId = useId();
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label
    <div
      ref={root}
      class="table"
      role={rules ? "application" : "group"}
      aria-label={
        rules ? t("Card table. Arrows move, Enter picks up and puts down.") : t("Card table")
      }
      aria-describedby={limitId}
      style={{
        "--width": `${layout?.card.width}px`,
        "--height": `${layout?.card.height}px`,
        "--landing": `${layout?.landing}px`,
      }}
      {...input?.handlers}
    >
      {PICTURES_AHEAD}
      {layout && <Trays layout={layout} position={position} limitId={limitId} />}
      {layout?.piles.map((box) => (
        <PileView
          key={box.pile}
          box={box}
          held={held?.pile === box.pile ? held.count : 0}
          cursor={cursor?.pile === box.pile ? cursor.count : undefined}
          sought={sought}
          isCompact={layout.isCompact}
          isPlayable={Boolean(rules)}
          isTarget={targets.includes(box.pile)}
          isAimedAt={box.pile === input?.pointer.aim.value}
          highlights={highlights}
        />
      ))}
    </div>
  );
}
