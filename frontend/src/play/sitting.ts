/** A player at one game: what the server has confirmed, with their newer actions on top. */

import { batch, computed, effect, signal } from "@preact/signals";
import { GameLink } from "../net/link";
import type { Game } from "../net/types";
import { advance, firstStep, follow, isMove, lineTo, RESTART, UNDO } from "../rules/log";
import { IllegalMove, type Move } from "../rules/moves";
import { cardsHome, isWon } from "../rules/piles";
import { narrate } from "../rules/words";
import { Clock } from "./clock";
import { sound } from "./sound";

export class Sitting {
  readonly link;
  readonly clock;
  readonly isPaused = signal(false);
  /** Shown for a moment, and spoken. A new object each time, so that a repeat shows again. */
  readonly message = signal<{ text: string } | null>(null);
  /** Only spoken. */
  readonly speech = signal({ text: "" });

  private known;
  /** The furthest line that the one now standing is a beginning of. */
  private readonly furthest = signal<Move[]>([]);
  private readonly isHidden = signal(document.hidden);
  private readonly listeners = new AbortController();
  private readonly stopClock;

  /** Actions that the server's last word does not include. */
  private readonly ahead = computed(() => {
    const { seq, actions } = this.link.queue.value;
    const logged = this.link.game.value.seq - seq;
    return logged < 0 ? [] : actions.slice(logged);
  });

  readonly step = computed(() => {
    const confirmed = follow(this.known, this.link.game.value.line);
    try {
      const ahead = this.ahead.value.map((action) => action.do).reduce(advance, confirmed);
      // Following keeps the same objects for the same positions, so a confirmation draws nothing.
      this.known = follow(this.known, lineTo(ahead));
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.known = confirmed; // The server is about to refuse them too.
    }
    return this.known;
  });

  readonly seq = computed(() => this.link.game.value.seq + this.ahead.value.length);
  readonly isWon = computed(() => isWon(this.step.value.position));
  readonly moves = computed(
    () => this.link.game.value.moves + this.ahead.value.filter((each) => isMove(each.do)).length,
  );
  readonly canUndo = computed(() => this.step.value.depth > 0 && this.isAtTable());
  readonly redoMove = computed(() => {
    const line = lineTo(this.step.value);
    const furthest = this.furthest.value;
    const isOnIt = this.isAtTable() && line.every((move, index) => move === furthest[index]);
    return isOnIt ? furthest[line.length] : undefined;
  });

  constructor(game: Game) {
    this.known = firstStep(game.start);
    this.link = new GameLink(game, (why) => this.say(why));
    this.clock = new Clock(game);
    const noteHidden = () => {
      this.isHidden.value = document.hidden;
    };
    document.addEventListener("visibilitychange", noteHidden, this.listeners);
    addEventListener("pagehide", () => this.clock.run(false), this.listeners);
    addEventListener("pageshow", () => this.clock.run(this.isRunning()), this.listeners);
    this.stopClock = effect(() => {
      this.clock.catchUp(this.lastAt());
      this.clock.run(this.isRunning());
    });
  }

  close(): void {
    this.stopClock();
    this.clock.run(false);
    this.listeners.abort();
    this.link.close();
  }

  /** What the timer shows. */
  elapsed(): number {
    const game = this.link.game.value;
    if (game.status === "won") return game.elapsed_ms;
    return this.isWon.value && !game.daily ? this.lastAt() : this.clock.read();
  }

  say(text: string): void {
    this.message.value = { text };
  }

  speak(text: string): void {
    this.speech.value = { text };
  }

  refuse(why: string): void {
    sound("refused");
    this.say(why);
  }

  move(move: Move): void {
    const before = this.step.value;
    if (!this.act(move)) return;
    const after = this.step.value;
    const wentHome = cardsHome(after.position) > cardsHome(before.position);
    if (this.isWon.value) sound("win");
    else sound(wentHome ? "home" : "move");
    this.speak(narrate(after));
  }

  undo(): void {
    if (!this.canUndo.value) return;
    const undone = narrate(this.step.value);
    this.goBack(UNDO);
    this.speak(`Undone: ${undone}`);
  }

  redo(): void {
    if (this.redoMove.value) this.move(this.redoMove.value);
  }

  restart(): void {
    if (!this.canUndo.value) return;
    this.goBack(RESTART);
    this.say("Back at the deal. Redo makes your moves again.");
  }

  private goBack(action: string): void {
    if (!this.redoMove.value) this.furthest.value = lineTo(this.step.value);
    this.act(action);
    sound("undo");
  }

  private act(action: string): boolean {
    if (!this.isAtTable()) return false;
    batch(() => {
      this.message.value = null;
      this.link.add({ do: action, at: Math.max(this.clock.read(), this.lastAt()) });
    });
    return true;
  }

  private lastAt(): number {
    return Math.max(this.link.game.value.played_ms, this.link.queue.value.actions.at(-1)?.at ?? 0);
  }

  private isAtTable(): boolean {
    return !this.isPaused.value && !this.isWon.value;
  }

  private isRunning(): boolean {
    return this.isAtTable() && !this.isHidden.value;
  }
}
