/** A hidden page paints nothing, and must not wait for ever. */
const LONGEST_WAIT_MS = 100;

/** For work that should not hold up the frame which answers the player. */
export const afterPaint = (): Promise<void> =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_WAIT_MS);
  });
