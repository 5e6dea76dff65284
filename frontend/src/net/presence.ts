/**
 * Tells when a page goes out of sight, and when it is back from a time in which it could not hear.
 */

const TICK_MS = 5000;
/** Moving between two windows is no absence. */
const AWAY_MS = 15_000;

export function watchPresence(onAway: () => void, onBack: () => void): () => void {
  const listeners = new AbortController();
  let tickedAt = Date.now();
  let blurredAt = Number.POSITIVE_INFINITY;
  const tell = () => {
    tickedAt = Date.now();
    blurredAt = Number.POSITIVE_INFINITY;
    if (document.hidden) onAway();
    else onBack();
  };
  // A laptop whose lid was shut fires no event. Only its clock shows that it slept.
  const ticks = setInterval(() => {
    if (Date.now() - tickedAt > TICK_MS + AWAY_MS) tell();
    tickedAt = Date.now();
  }, TICK_MS);
  const noteBlur = () => {
    blurredAt = Date.now();
  };
  document.addEventListener("visibilitychange", tell, listeners);
  addEventListener("online", tell, listeners);
  addEventListener("blur", noteBlur, listeners);
  addEventListener("focus", () => Date.now() - blurredAt > AWAY_MS && tell(), listeners);
  return () => {
    clearInterval(ticks);
    listeners.abort();
  };
}
