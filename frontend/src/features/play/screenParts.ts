import type { ComponentChildren } from "preact";
import type { GameSession } from "../../session/GameSession";
import type { Question } from "../../ways/way";

export interface Seat {
  session: GameSession;
  /** Sends what is unsent, and opens the coach on the game. */
  visitCoach(): void;
}

/**
 * A way's own screen puts these parts on the `GameScreen`, which then offers no casual deal.
 * Each function is called while drawing, so one that needs hooks returns a component.
 */
export interface ScreenParts {
  /** The title stands over the timer. */
  title: string;
  /** The facts fill the status line, which a notice takes over. */
  facts?(seat: Seat): ComponentChildren;
  /** The strip lies over the cards. */
  strip?(seat: Seat): ComponentChildren;
  /** The table shows this once the game has ended. `isNew` is false if it had when opened. */
  ending(seat: Seat & { isNew: boolean }): ComponentChildren;
  /** These are the menu's first tiles. Settings and Resign follow. */
  menu?(seat: Seat & { close(): void }): ComponentChildren;
  /** The player is asked this before resigning. */
  resigning?: Question;
}
