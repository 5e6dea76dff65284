/** Sends a game's queue in order until the server has it all, and keeps the server's last word. */

import { batch, signal } from "@preact/signals";
import { Problem } from "../net/api";
import { MOST_IN_A_BATCH } from "../net/games";
import type { GameLink } from "../net/link";
import { backoff } from "../net/socket";
import type { Batch, Game } from "../net/types";
import type { UnsentQueue } from "./queue";

/** These codes refuse the player or the game and not the actions, which may yet be taken. */
const NOT_RECOGNISED = ["signed_out", "no_player", "not_found", "csrf", "start_refused"];

export const isFinished = (game: Game): boolean => game.status === "won" || game.final;

/** Between two actions this only rises: from in play, to left, to final. */
const closure = (game: Game): number => Number(game.status === "abandoned") + Number(game.final);

export class Sender {
  /** This is the newest state that the server has told. */
  readonly game;
  /** This says why the last try to send failed, until one works. */
  readonly trouble = signal<Problem | null>(null);

  private sending: Promise<void> | null = null;
  private wake = () => {};

  constructor(
    game: Game,
    private readonly queue: UnsentQueue,
    private readonly link: GameLink,
    /** Takes actions that the server will never log out of the queue. */
    private readonly giveUp: (sent: Batch, refusal: Problem) => void,
    private readonly whenShown: () => Promise<void>,
  ) {
    this.game = signal(game);
    link.onGame = (pushed) => {
      this.learn(pushed);
      this.wake();
    };
  }

  /** Resolves once nothing is left to send, or nothing more can be. */
  send(): Promise<void> {
    this.sending ??= this.drain();
    return this.sending;
  }

  /** Reads the game again, and tries the queue without waiting out a backoff. */
  async refresh(): Promise<void> {
    this.wake();
    this.send();
    const answer = await this.link.fetch();
    if (!(answer instanceof Problem)) this.learn(answer);
  }

  /** Answers can cross, so an older one is ignored. A game is left or resigned without an action. */
  learn(game: Game): void {
    const known = this.game.peek();
    if (game.seq > known.seq || (game.seq === known.seq && closure(game) >= closure(known))) {
      this.game.value = game;
    }
  }

  private async drain(): Promise<void> {
    // The player sees a move first. Actions made in one go, such as undos, leave as one batch.
    await this.whenShown();
    let failures = 0;
    for (let queue = this.queue.sync(); queue; queue = this.queue.sync()) {
      const sent = { seq: queue.seq, actions: queue.actions.slice(0, MOST_IN_A_BATCH) };
      const answer = await this.link.send(sent);
      if (!(answer instanceof Problem)) {
        failures = 0;
        batch(() => {
          this.learn(answer);
          this.queue.confirm(sent);
          this.trouble.value = null;
        });
      } else if (answer.isPassing) {
        this.trouble.value = answer;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
          setTimeout(resolve, backoff(failures++));
        });
      } else if (NOT_RECOGNISED.includes(answer.code)) {
        this.trouble.value = answer;
        break;
      } else {
        batch(() => this.giveWay(sent, answer));
      }
    }
    this.sending = null;
  }

  private giveWay(sent: Batch, refusal: Problem): void {
    this.trouble.value = null;
    // The game is taken even if it is older than what was known, as after a restored backup.
    if (refusal.game) this.game.value = refusal.game;
    if (refusal.game && this.queue.rescueWin(sent, refusal.game)) return;
    this.giveUp(sent, refusal);
    if (!refusal.game) this.refresh();
  }
}
