import type { ComponentChildren } from "preact";
import type { GameSession } from "../../session/GameSession";

export interface Seat {
  session: GameSession;
  /** Sends what is unsent, and opens the coach on the game. */
  visitCoach(): void;
}

/**
 * What a way to play puts on the game's screen. With one, the screen offers no casual deal.
 * Each function is called while drawing, so one that needs hooks returns a component.
 */
export interface Way {
  /** Over the timer. */
  title: string;
  /** In the status line, which a notice takes over. */
  facts?(seat: Seat): ComponentChildren;
  /** Over the cards. */
  strip?(seat: Seat): ComponentChildren;
  /** On the table, once the game is won or over. `isNew` is false if it was so when opened. */
  ending(seat: Seat & { isNew: boolean }): ComponentChildren;
  /** The menu's first tiles. Settings and Resign follow. */
  menu?(seat: Seat & { close(): void }): ComponentChildren;
  /** What the player is asked before resigning. */
  resigning?: { title: string; text: string };
}
