/**
 * Notices a socket that died without closing, as when its server is cut off or a phone changes
 * networks. A browser hides the protocol's own pings from a page, so this sends the API's.
 */

/** A socket that has said nothing for this long is asked. */
const QUIET_MS = 4000;
const ANSWER_MS = 3000;

export class Heartbeat {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly ping: () => void,
    private readonly onSilence: () => void,
  ) {}

  /** Call on connecting, and for each frame. Each failure before it allows the answer longer. */
  restart(failures = 0): void {
    this.stop();
    this.timer = setTimeout(() => {
      // Nobody is looking, and a ping would wake a phone's radio.
      if (document.hidden) return this.restart();
      this.timer = setTimeout(this.onSilence, ANSWER_MS * Math.min(2 ** failures, 10));
      this.ping();
    }, QUIET_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
