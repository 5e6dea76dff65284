/**
 * A session is one game under way: what the server has confirmed, and the player's newer actions.
 */

import { computed, effect, signal } from "@preact/signals";
import { offline, type Problem, pause } from "../net/api";
import type { GameLink } from "../net/link";
import type { Batch, Game, Hint } from "../net/types";
import { advance, firstStep, follow, isMove, lineTo, RESTART, type Step, UNDO } from "../rules/log";
import { IllegalMove, type Move } from "../rules/moves";
import { isWon } from "../rules/piles";
import type { SharedStorage } from "../ui/storage";
import { PlayerClock, type TimeSource } from "./clock";
import { KeptState } from "./kept";
import { isTooLate, setAside } from "./overtaken";
import { actionsAhead, isOvertaken, type Owner, UnsentQueue } from "./queue";
import { isFinished, Sender } from "./sender";

const TICK_MS = 500;
const SAVING_MS = 5000;
/** This is more than a slow answer can put the server's time out by. */
const JUMP_MS = 5000;

interface Surroundings {
  storage: SharedStorage;
  link: GameLink;
  time: TimeSource;
  owner: Owner;
  /** Only such a game stops when it is abandoned. A solved puzzle is abandoned too, and plays on. */
  isLeftByNewDeal: boolean;
  /** Resolves once the screen shows what has just been done. */
  whenShown?(): Promise<void>;
  /** Tries to have the moves that were set aside kept as practice. */
  sendOvertaken?(): Promise<unknown>;
}

/** An event says what happened in this tab, for whoever tells the player. */
export type SessionEvent =
  | { type: "moved" | "undone"; step: Step }
  | { type: "restarted" }
  /** An action was not taken, because another tab had got further than this one showed. */
  | { type: "overtaken" }
  /** The server refused actions. Any moves among them are kept as practice, or wait here for that. */
  | { type: "refused"; refusal: Problem; practice?: "kept" | "waiting" };

export class GameSession {
  onEvent: (event: SessionEvent) => void = () => {};

  private readonly storage;
  private readonly sendOvertaken;
  private readonly link;
  private readonly time;
  private readonly queue;
  private readonly sender;
  private readonly kept;
  private readonly clock;
  private readonly closing = new AbortController();
  private readonly isInView = signal(true);
  private readonly isOutOfTime = signal(false);
  private readonly wasLeft = signal(false);
  private known;
  private serverAhead;

  private readonly ahead = computed(() => actionsAhead(this.unsent, this.game));

  readonly step = computed(() => {
    const confirmed = follow(this.known, this.game.line);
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

  readonly seq = computed(() => this.game.seq + this.ahead.value.length);
  readonly moves = computed(
    () => this.game.moves + this.ahead.value.filter((action) => isMove(action.do)).length,
  );
  readonly isWon = computed(() => isWon(this.step.value.position));
  /** The game was resigned, or ran out of time. */
  readonly isOver = computed(
    () => !this.isWon.value && (this.game.final || this.isOutOfTime.value),
  );
  readonly hasEnded = computed(() => this.isWon.value || this.isOver.value);
  readonly isPaused = computed(() => !this.hasEnded.value && this.kept.isPaused.value === true);
  /** Another tab or device left the game while this table was open. */
  readonly isLeft = computed(() => !this.hasEnded.value && this.wasLeft.value);
  readonly canAct = computed(
    () => !this.hasEnded.value && !this.isPaused.value && !this.isLeft.value,
  );
  readonly canUndo = computed(
    () => this.canAct.value && this.game.terms.undo && this.step.value.depth > 0,
  );
  readonly redoMove = computed(() => {
    const [line, furthest] = [lineTo(this.step.value), this.kept.redoLine.value];
    const isOnIt = this.canAct.value && line.every((move, index) => move === furthest?.[index]);
    return isOnIt ? furthest?.[line.length] : undefined;
  });

  constructor(game: Game, surroundings: Surroundings) {
    const { storage, link, time, owner, whenShown = async () => {}, sendOvertaken } = surroundings;
    const until = this.closing.signal;
    this.storage = storage;
    this.sendOvertaken = sendOvertaken;
    this.link = link;
    this.time = time;
    this.serverAhead = time.server() - time.steady();
    this.known = firstStep(game.start);
    this.queue = new UnsentQueue(storage, owner, game.id);
    this.sender = new Sender(
      game,
      this.queue,
      link,
      (sent, refusal) => this.giveUp(sent, refusal),
      whenShown,
    );
    this.kept = new KeptState(storage, game.id, time.server(), until);
    this.clock = new PlayerClock(time, this.kept.playedMs);

    const ticks = setInterval(() => this.tick(), TICK_MS);
    const status = computed(() => this.game.status);
    const stopEffects = [
      status.subscribe((now) => this.setLeft(surroundings.isLeftByNewDeal && now === "abandoned")),
      effect(() => this.clock.catchUp(this.lastAt())),
      effect(() => this.runClock(this.canAct.value && this.isInView.value)),
      effect(() => void (isFinished(this.game) && this.kept.forget())),
    ];
    this.setLeft(false); // To open a game that was left is to go back to it.
    until.addEventListener("abort", () => {
      clearInterval(ticks);
      for (const stop of stopEffects) stop();
    });
    this.queue.watch(() => this.sender.send(), until);
    this.tick();
    this.sender.send();
  }

  get game(): Game {
    return this.sender.game.value;
  }

  get unsent() {
    return this.queue.waiting.value;
  }

  get trouble(): Problem | null {
    return this.sender.trouble.value;
  }

  /** Returns what the timer shows. */
  elapsed(): number {
    const { terms, started_at, elapsed_ms } = this.game;
    if (isFinished(this.game)) return elapsed_ms;
    if (terms.clock === "player") return this.isWon.value ? this.lastAt() : this.clock.read();
    return Math.max(0, Math.min(this.time.server(), this.endsAt()) - Date.parse(started_at));
  }

  move(move: Move): void {
    if (this.act(move)) this.onEvent({ type: "moved", step: this.step.value });
  }

  undo(): void {
    const step = this.step.value;
    if (this.goBack(UNDO)) this.onEvent({ type: "undone", step });
  }

  redo(): void {
    if (this.redoMove.value) this.move(this.redoMove.value);
  }

  restart(): void {
    if (this.goBack(RESTART)) this.onEvent({ type: "restarted" });
  }

  setPaused(isPaused: boolean): void {
    if (!this.hasEnded.value) this.kept.isPaused.set(isPaused || null);
  }

  setLeft(isLeft: boolean): void {
    this.wasLeft.value = isLeft;
  }

  /** The player's clock runs only while some tab is in view. */
  setInView(isInView: boolean): void {
    this.isInView.value = isInView;
  }

  /** Waits a little for the server to have every action, and throws if it does not. */
  async flush(): Promise<void> {
    await Promise.race([this.sender.send(), pause(this.trouble ? 0 : SAVING_MS)]);
    if (this.ahead.value.length || this.link.isWaiting) throw this.trouble ?? offline();
  }

  refresh(): Promise<void> {
    return this.sender.refresh();
  }

  /** Takes in the game from the answer to some other request. */
  learn(game: Game): void {
    this.sender.learn(game);
  }

  /** Resolves with the hint for the position at `seq`, if the server pushes it. */
  pushedHint(seq: number): Promise<Hint> {
    return new Promise((resolve) => {
      this.link.onHint = (hint) => hint.seq === seq && resolve(hint);
    });
  }

  /** What is still queued goes on being sent. */
  close(): void {
    this.setInView(false);
    this.closing.abort();
    this.link.close();
  }

  private goBack(action: string): boolean {
    if (!this.canUndo.value) return false;
    const line = this.redoMove.value ? null : lineTo(this.step.value);
    if (!this.act(action)) return false;
    if (line) this.kept.redoLine.set(line);
    return true;
  }

  private act(action: string): boolean {
    if (!this.canAct.value) return false;
    // The player chose this on the table that they saw, and another tab may have moved since.
    const shown = this.step.value;
    const queue = this.queue.sync();
    if (this.step.value !== shown || (queue && queue.seq > this.game.seq)) {
      this.onEvent({ type: "overtaken" });
      this.refresh();
      return false;
    }
    if (queue && isOvertaken(queue, this.game)) {
      // The player moves on from another device's position, before the server has refused these.
      setAside(this.storage, this.queue, queue);
      this.sendOvertaken?.();
    }
    this.queue.add({ do: action, at: Math.max(this.elapsed(), this.lastAt()) }, this.game.seq);
    if (this.isWon.value) this.queue.noteWin(lineTo(this.step.value));
    this.sender.send();
    return true;
  }

  private async giveUp(sent: Batch, refusal: Problem): Promise<void> {
    const key = isTooLate(refusal) && setAside(this.storage, this.queue, sent, refusal.game);
    this.queue.drop(sent);
    if (!key) return this.onEvent({ type: "refused", refusal });
    await this.sendOvertaken?.();
    const practice = this.storage.load(key) ? "waiting" : "kept";
    this.onEvent({ type: "refused", refusal, practice });
  }

  private tick(): void {
    if (this.canAct.value && this.isInView.value) this.saveClock();
    const [now, before] = [this.time.server(), this.serverAhead];
    this.serverAhead = now - this.time.steady();
    // The device slept, or its clock was set forward. The server's answer tells which.
    const hasJumped = this.serverAhead - before > JUMP_MS;
    const isLate = now >= this.endsAt();
    if (!this.hasEnded.value && (isLate || hasJumped)) this.refresh();
    if (isLate || now < this.endsAt() - JUMP_MS) this.isOutOfTime.value = isLate;
  }

  private runClock(isRunning: boolean): void {
    this.clock.run(isRunning);
    this.saveClock();
  }

  private saveClock(): void {
    const game = this.sender.game.peek();
    if (game.terms.clock === "player" && !isFinished(game)) this.clock.save();
  }

  private lastAt(): number {
    return Math.max(this.game.played_ms, this.unsent?.actions.at(-1)?.at ?? 0);
  }

  private endsAt(): number {
    const { ends_at } = this.game.terms;
    return ends_at ? Date.parse(ends_at) : Number.POSITIVE_INFINITY;
  }
}
