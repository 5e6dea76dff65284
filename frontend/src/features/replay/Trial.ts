/** Tries one move at a time from a position of a game, and logs none. */

import { signal } from "@preact/signals";
import type { Shapes } from "../../net/types";
import { movesInACircle } from "../../rules/circles";
import { advance, type Step } from "../../rules/log";
import type { Move } from "../../rules/moves";
import type { SessionEvent } from "../../session/GameSession";

type Verdicts = Shapes["Tries"]["moves"];
/** An idle move keeps the win only by changing nothing. */
export type Answer = Verdicts[Move] | "idle";

export class Trial {
  readonly step;
  private readonly start: Step;
  onEvent: (event: SessionEvent) => void = () => {};

  constructor({ position, depth }: Step) {
    // Without the game's earlier moves, to which a right move may well lead back.
    this.start = { position, depth };
    this.step = signal(this.start);
  }

  move(move: Move): void {
    const step = advance(this.start, move);
    this.step.value = step;
    this.onEvent({ type: "moved", step });
  }

  undo(): void {
    const step = this.step.value;
    if (!step.move) return;
    this.step.value = this.start;
    this.onEvent({ type: "undone", step });
  }

  /** Returns null until a move is tried. */
  answer(verdicts: Verdicts): Answer | null {
    const step = this.step.value;
    if (!step.move) return null;
    return movesInACircle(step) ? "idle" : (verdicts[step.move] ?? "unknown");
  }
}
