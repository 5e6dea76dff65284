/**
 * A tap can put something else under the finger: a dialog, the next page, or another button. The
 * rest of a double tap was not aimed at that, so it is ignored. A control that stays can be tapped
 * as fast as anyone likes.
 */

const WITHIN_MS = 500;
const WITHIN_PX = 30;
const WITH_WORDS = "a, button";
const TABLE = "[role=application]";
const CONTROLS = `${WITH_WORDS}, input, label, select, summary, textarea, ${TABLE}`;

interface Tap {
  event: PointerEvent;
  control: Element | undefined;
  words: string | undefined;
}

/** These are the recent taps, the newest first. A click comes after its own tap has ended. */
let taps: Tap[] = [];

const isRecent = ({ event }: Tap, now: Event) => now.timeStamp - event.timeStamp < WITHIN_MS;

const controlAt = ({ x, y }: MouseEvent) =>
  document.elementFromPoint(x, y)?.closest(CONTROLS) ?? undefined;

/** A button whose words have changed is another button. One whose figure has changed is not. */
const wordsOn = (control?: Element) =>
  control?.matches(WITH_WORDS) ? control.textContent?.replace(/\P{L}/gu, "") : undefined;

/** Says whether the event closely follows a tap whose control has since given way to another. */
export const isStray = (now: MouseEvent): boolean =>
  taps
    .filter((tap) => isRecent(tap, now))
    .some(
      ({ event, control, words }) =>
        Math.hypot(now.x - event.x, now.y - event.y) < WITHIN_PX &&
        (controlAt(event) !== control || wordsOn(control) !== words),
    );

function noteTap(event: PointerEvent): void {
  // Asking what lies under a dropped card would hold up the frame that shows its move.
  const { target } = event;
  const control = target instanceof Element && target.matches(TABLE) ? target : controlAt(event);
  taps = [
    { event, control, words: wordsOn(control) },
    ...taps.filter((tap) => isRecent(tap, event)),
  ];
}

function ignoreIfStray(event: MouseEvent): void {
  // Keys and screen readers count no clicks, and a mouse says whether this is its second. An iPhone
  // calls every tap the first.
  const mayBeSecond = event.detail > (taps[0]?.event.pointerType === "mouse" ? 1 : 0);
  if (!mayBeSecond || !isStray(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreStrayTaps(): void {
  addEventListener("pointerup", noteTap, { capture: true });
  // A field takes the focus, and a list opens, before the click.
  addEventListener("mousedown", ignoreIfStray, { capture: true });
  addEventListener("click", ignoreIfStray, { capture: true });
}
