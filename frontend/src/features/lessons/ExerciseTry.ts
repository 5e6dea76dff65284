/** A try at an exercise stops at the first move after which the goal is out of reach. */

import { batch, signal } from "@preact/signals";
import { advance, firstStep, type Step } from "../../rules/log";
import type { Move } from "../../rules/moves";
import type { SessionEvent } from "../../session/GameSession";
import { isReached } from "./aims";
import type { Exercise } from "./exercise";
import { type Fault, faultOf } from "./faults";
import { shortestLine } from "./search";

export class ExerciseTry {
  readonly step;
  readonly fault = signal<Fault | null>(null);
  readonly hint = signal<Move | null>(null);
  onEvent: (event: SessionEvent) => void = () => {};

  constructor(readonly exercise: Exercise) {
    this.step = signal(firstStep(exercise.start));
  }

  get isDone(): boolean {
    return isReached(this.exercise.goal, this.step.value.position);
  }

  get isOpen(): boolean {
    return !this.isDone && !this.fault.value;
  }

  get movesLeft(): number {
    return this.exercise.moves - this.step.value.depth;
  }

  move(move: Move): void {
    if (!this.isOpen) return;
    const from = this.step.value;
    const step = advance(from, move);
    const isWrong = !this.lineFrom(step);
    this.show(
      step,
      isWrong ? faultOf(from, move, this.lineFrom(from) ?? [], this.exercise.goal) : null,
    );
    this.onEvent({ type: "moved", step });
  }

  undo(): void {
    const step = this.step.value;
    if (!step.before) return;
    this.show(step.before, null);
    this.onEvent({ type: "undone", step });
  }

  askForHint(): void {
    if (this.isOpen) this.hint.value = this.lineFrom(this.step.value)?.[0] ?? null;
  }

  private lineFrom({ position, depth }: Step): Move[] | null {
    return shortestLine(position, this.exercise.goal, this.exercise.moves - depth);
  }

  private show(step: Step, fault: Fault | null): void {
    batch(() => {
      this.step.value = step;
      this.fault.value = fault;
      this.hint.value = null;
    });
  }
}
