/** Tells the style sheets which blanket is on the table, and when the fire and the snow rest. */

import { effect, signal } from "@preact/signals";
import { preferences } from "../ui/preferences";

/** Longer than a player thinks about a move. A phone that was put down then draws nothing. */
const AWAY_AFTER_MS = 90_000;

const isAway = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

function noteActivity(): void {
  isAway.value = document.hidden;
  clearTimeout(timer);
  timer = setTimeout(() => {
    isAway.value = true;
  }, AWAY_AFTER_MS);
}

for (const type of ["pointerdown", "keydown", "wheel", "visibilitychange"]) {
  document.addEventListener(type, noteActivity, { capture: true, passive: true });
}
noteActivity();

const root = document.documentElement;
effect(() => root.setAttribute("data-blanket", preferences.value.blanket));
effect(
  () => void root.toggleAttribute("data-still", isAway.value || !preferences.value.cabinMoves),
);
