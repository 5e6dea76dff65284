/** One game's tie to the server: actions go out in order, and each is confirmed exactly once. */

import { batch, signal } from "@preact/signals";
import { asProblem, type ErrorBody, offline, Problem } from "./api";
import { fetchGame, postActions } from "./games";
import { BATCH, type Queue, StoredQueue } from "./queue";
import { backoff, LiveSocket } from "./socket";
import type { Action, Game, Hint, Review } from "./types";

const ACK_TIMEOUT_MS = 3000;
const NOT_OURS = ["signed_out", "not_found", "csrf"];

export type GameFrame =
  | { type: "game" | "ack"; game: Game }
  | ({ type: "error" } & ErrorBody)
  | ({ type: "hint" } & Hint)
  | ({ type: "review" } & Review);

export class GameLink {
  /** The newest that the server has told. */
  readonly game;
  readonly queue;
  /** Why the last try to send failed, until one works. */
  readonly trouble = signal<Problem | null>(null);
  onHint: (hint: Hint) => void = () => {};

  private readonly stored;
  private readonly socket;
  private readonly listeners = new AbortController();
  private awaited: ((answer: Game | Problem) => void) | null = null;
  private sending: Promise<void> | null = null;
  private wake = () => {};

  constructor(
    game: Game,
    private readonly onDropped: (why: string) => void,
  ) {
    this.stored = new StoredQueue(game.id);
    this.game = signal(game);
    this.queue = signal<Queue>(this.stored.read() ?? { seq: game.seq, actions: [] });
    this.socket = new LiveSocket<GameFrame>(
      `games/${game.id}/`,
      (frame) => this.hear(frame),
      () => this.awaited?.(offline()),
    );
    addEventListener("online", () => this.wake(), this.listeners);
    // A phone that slept may have missed pushes, and its idea of the server's time has stopped.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.refresh(),
      this.listeners,
    );
    this.saved();
  }

  add(action: Action): void {
    const { seq, actions } = this.queue.value;
    this.keep({ seq: actions.length ? seq : this.game.value.seq, actions: [...actions, action] });
    this.saved();
  }

  /** Resolves once nothing is left to send, or nothing more can be. */
  saved(): Promise<void> {
    this.sending ??= this.drain().finally(() => {
      this.sending = null;
    });
    return this.sending;
  }

  async refresh(): Promise<void> {
    this.wake();
    await fetchGame(this.game.value.id).then(
      (game) => this.learn(game),
      () => {},
    );
  }

  /** What is still queued goes on being sent, over HTTP. */
  close(): void {
    this.listeners.abort();
    this.socket.close();
    this.awaited?.(offline());
  }

  private async drain(): Promise<void> {
    await null; // Actions made in one go, such as a row of undos, leave as one batch.
    let failures = 0;
    while (this.queue.value.actions.length) {
      const { seq, actions } = this.queue.value;
      const sent = actions.slice(0, BATCH);
      const answer = await this.deliver(seq, sent);
      if (!(answer instanceof Problem)) {
        failures = 0;
        this.settle(answer, {
          seq: seq + sent.length,
          actions: this.queue.value.actions.slice(sent.length),
        });
      } else if (answer.isPassing) {
        this.trouble.value = answer;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
          setTimeout(resolve, backoff(failures++));
        });
      } else if (NOT_OURS.includes(answer.code)) {
        this.trouble.value = answer;
        return;
      } else {
        // Even if it is older than what was known, as after a restored backup.
        if (answer.game) this.game.value = answer.game;
        this.settle(this.game.value, { seq, actions: [] });
        const isElsewhere = answer.code === "out_of_sync";
        const why = isElsewhere ? "This game moved on in another window." : answer.message;
        this.onDropped(`${why} Your unsaved moves here were dropped.`);
      }
    }
  }

  /** By socket, and over HTTP when there is none or it does not answer. */
  private async deliver(seq: number, actions: Action[]): Promise<Game | Problem> {
    if (this.socket.send({ type: "actions", seq, actions })) {
      const silence = setTimeout(() => {
        this.socket.renew();
        this.awaited?.(offline());
      }, ACK_TIMEOUT_MS);
      const answer = await new Promise<Game | Problem>((resolve) => {
        this.awaited = resolve;
      });
      clearTimeout(silence);
      this.awaited = null;
      const isTheSockets =
        answer instanceof Problem && ["offline", "signed_out"].includes(answer.code);
      if (!isTheSockets) return answer;
    }
    return postActions(this.game.value.id, seq, actions).catch(asProblem);
  }

  private hear(frame: GameFrame): void {
    if (frame.type === "ack") this.awaited?.(frame.game);
    else if (frame.type === "error") this.awaited?.(new Problem(frame));
    else if (frame.type === "hint") this.onHint(frame);
    else if (frame.type === "game") {
      this.learn(frame.game);
      this.wake();
    }
  }

  private learn(game: Game): void {
    if (game.seq >= this.game.value.seq) this.game.value = game;
  }

  private settle(game: Game, rest: Queue): void {
    batch(() => {
      this.learn(game);
      this.keep(rest);
      this.trouble.value = null;
    });
  }

  private keep(queue: Queue): void {
    this.stored.write(queue);
    this.queue.value = queue;
  }
}
