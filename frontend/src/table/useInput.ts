/** Ties the pointer and the keyboard to a table's element. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cardsIn, cellsOf, type Position } from "../rules/piles";
import { preferences } from "../ui/preferences";
import { isStray } from "../ui/strayTaps";
import { useKeys } from "../ui/useKeys";
import type { CardAnimator } from "./animator";
import { Hand, type TableRules } from "./hand";
import { Keyboard } from "./keyboard";
import type { Layout } from "./layout";
import { Pointer } from "./pointer";
import { Taps } from "./taps";

const pileAround = (target: EventTarget | null) =>
  (target as Element).closest("[data-pile]")?.getAttribute("data-pile");

export function useInput(
  root: RefObject<HTMLElement | null>,
  rules: TableRules | undefined,
  animator: CardAnimator,
  layout: Layout | null,
  position: Position,
) {
  const latest = useRef({ layout, position });
  latest.current = { layout, position };
  const input = useMemo(() => {
    if (!rules) return null;
    const hand = new Hand(rules);
    const taps = new Taps(hand, () => preferences.value.singleTap);
    const pointer = new Pointer(hand, taps, animator, () => latest.current.layout);
    const keyboard = new Keyboard(hand, () => cellsOf(latest.current.position));
    return { hand, pointer, keyboard };
  }, [rules]);

  // An undo or another device can change the cards under the player's hand.
  useLayoutEffect(() => {
    if (!input) return;
    input.pointer.cancel();
    input.hand.clear();
    input.keyboard.goTo(input.keyboard.cursor.value.pile);
  }, [position]);

  useKeys((key) => {
    if (!input) return false;
    input.pointer.cancel();
    if (!input.keyboard.press(key)) return false;
    const { pile } = input.keyboard.cursor.value;
    root.current?.setAttribute("data-keys", "");
    root.current?.querySelector<HTMLElement>(`[data-pile="${pile}"]`)?.focus();
    return true;
  });

  if (!input) return null;
  const { hand, pointer, keyboard } = input;
  const handlers = {
    onPointerDown: (event: PointerEvent) => {
      root.current?.removeAttribute("data-keys");
      if (!isStray(event)) pointer.down(event);
    },
    onPointerMove: (event: PointerEvent) => pointer.move(event),
    onPointerUp: (event: PointerEvent) => pointer.up(event),
    onPointerCancel: () => pointer.cancel(),
    onContextMenu: (event: Event) => event.preventDefault(),
    onFocusIn: ({ target }: FocusEvent) => {
      const pile = pileAround(target);
      if (pile && pile !== keyboard.cursor.value.pile) keyboard.goTo(pile);
    },
    // A screen reader's activation is a click with no pointer behind it.
    onClick: ({ detail, target }: MouseEvent) => {
      const pile = pileAround(target);
      if (detail || !pile) return;
      const cards = cardsIn(position, pile);
      const index = cards.indexOf((target as Element).getAttribute("data-card") ?? "");
      hand.touch({ pile, count: index < 0 ? 0 : cards.length - index });
    },
  };
  return { hand, pointer, keyboard, handlers };
}
