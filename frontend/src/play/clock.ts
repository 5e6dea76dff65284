import { serverNow } from "../net/api";
import type { Game } from "../net/types";
import { load, store } from "../ui/storage";

const KEY = "clock";

/** A daily runs on the server's time. Any other game runs only while it is in view. */
export class Clock {
  private banked: number;
  private since: number | null = null;

  constructor(private readonly game: Game) {
    const kept = load<{ game: string; ms: number }>(KEY);
    this.banked = Math.max(game.played_ms, (kept?.game === game.id && kept.ms) || 0);
  }

  read(): number {
    if (this.game.daily) return Math.max(0, serverNow() - Date.parse(this.game.started_at));
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  /** Another device, or an unsent action, got further than this clock. */
  catchUp(ms: number): void {
    this.banked += Math.max(0, ms - this.read());
  }

  run(isRunning: boolean): void {
    if (this.game.daily) return;
    this.banked = this.read();
    this.since = isRunning ? performance.now() : null;
    store(KEY, { game: this.game.id, ms: this.banked });
  }
}
