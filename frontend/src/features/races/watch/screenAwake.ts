/** A hidden page loses its lock, and WebKit grants one only in answer to a tap or a key. */
const CHANCES = ["visibilitychange", "pointerup", "click", "keydown"];

/** Nobody touches a screen that is only watched, so it would go dark. Returns the way to stop. */
export function keepScreenAwake(): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let held: WakeLockSentinel | undefined;
  const isWanted = () => !signal.aborted && (held?.released ?? true);
  const ask = async () => {
    if (document.hidden || !isWanted()) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (isWanted()) held = lock;
    else lock?.release();
  };
  ask();
  for (const type of CHANCES) document.addEventListener(type, ask, { capture: true, signal });
  return () => {
    watching.abort();
    held?.release();
  };
}
