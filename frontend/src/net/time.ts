/**
 * This time goes on while the device sleeps, and no change to the device's clock can set it back.
 */

/** The two clocks may be read this far apart without any sleep. */
const JITTER_MS = 1000;

let slept = 0;
let deviceAhead = Date.now() - performance.now();

/**
 * Returns the ms since the page began to load. `performance.now()` stops in sleep, and only the
 * device's clock shows for how long. Setting it forward looks like sleep, which gains nothing.
 */
export function sinceLoad(): number {
  const awake = performance.now();
  const jump = Date.now() - awake - deviceAhead;
  deviceAhead += jump;
  if (jump > JITTER_MS) slept += jump;
  return awake + slept;
}
