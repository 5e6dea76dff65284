/** Until the server has a game, this browser holds its only copy, and must not lose it. */

import { computed, effect } from "@preact/signals";
import { load, refusedKeys, store, storeRefused } from "../ui/storage";

const UNSENT = /^(queue|start|overtaken):/;
const ASKED = "asked:persist";

/** The browser refused to store something unsent, which is lost if this tab is closed. */
export const isOnlyInThisTab = computed(() => refusedKeys.value.some((key) => UNSENT.test(key)));

export function guardUnsent(): void {
  const askFirst = (event: Event) => {
    storeRefused();
    if (isOnlyInThisTab.peek()) event.preventDefault();
  };
  effect(() => {
    if (!isOnlyInThisTab.value) return;
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  });
  // A phone may close a hidden tab without a word.
  document.addEventListener("visibilitychange", storeRefused);
}

let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage, as Safari does after seven idle days. Firefox
 * puts that to the player, so it is asked once at a first win, and again only while moves wait.
 */
export function askToPersist(areMovesWaiting: boolean): void {
  if (hasAsked || (!areMovesWaiting && load(ASKED))) return;
  hasAsked = true;
  store(ASKED, true);
  navigator.storage?.persist?.().catch(() => {}); // Plain HTTP has none.
}
