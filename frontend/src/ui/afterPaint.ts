/** A hidden page paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** Resolves after the next frame, for work that should not hold up the answer to the player. */
export const afterPaint = (): Promise<void> =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
