import type { SharedValue } from "../ui/storage";

/** Both times are in milliseconds. */
export interface TimeSource {
  /** This time has any origin, and is never set back. */
  steady(): number;
  /** This is the server's time of day. */
  server(): number;
}

/**
 * This is the player's own clock. Each tab in view runs one, and none stays behind the
 * furthest, so two tabs show the same time and count it once.
 */
export class PlayerClock {
  private banked = 0;
  private since: number | null = null;

  constructor(
    private readonly time: TimeSource,
    private readonly furthest: SharedValue<number>,
  ) {}

  read(): number {
    this.catchUp(Number(this.furthest.value) || 0);
    return this.own();
  }

  /** Moves the clock on, if another tab or device got further. */
  catchUp(ms: number): void {
    this.banked += Math.max(0, ms - this.own());
  }

  run(isRunning: boolean): void {
    this.banked = this.own();
    this.since = isRunning ? this.time.steady() : null;
  }

  /** Stores the time for the other tabs, and for a reload. */
  save(): void {
    const furthest = Number(this.furthest.latest()) || 0;
    this.catchUp(furthest);
    if (this.own() > furthest) this.furthest.set(this.own());
  }

  private own(): number {
    return Math.round(this.banked + (this.since === null ? 0 : this.time.steady() - this.since));
  }
}
