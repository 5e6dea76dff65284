/** A link is one game's connection to the server: a socket, and HTTP when that fails. */

import { asProblem, offline, Problem } from "./api";
import { fetchGame, postActions } from "./games";
import { LiveSocket } from "./socket";
import type { Batch, Game, GameSocketFrame, Hint } from "./types";

const ACK_TIMEOUT_MS = 3000;

export interface GameLink {
  /** The game was dealt here, and the server has yet to hear of it. */
  readonly isWaiting?: boolean;
  /** The link calls this on connecting, and when the game changes elsewhere. */
  onGame(game: Game): void;
  onHint(hint: Hint): void;
  /** Only one batch may be on its way at a time. */
  send(batch: Batch): Promise<Game | Problem>;
  fetch(): Promise<Game | Problem>;
  /** Ends the pushes. Sending still works. */
  close(): void;
}

export class SocketLink implements GameLink {
  onGame: GameLink["onGame"] = () => {};
  onHint: GameLink["onHint"] = () => {};

  private readonly socket;
  private awaited: ((answer: Game | Problem) => void) | null = null;

  constructor(private readonly id: string) {
    this.socket = new LiveSocket<GameSocketFrame>(
      `games/${id}/`,
      (frame) => this.hear(frame),
      () => this.awaited?.(offline()),
    );
  }

  async send(batch: Batch): Promise<Game | Problem> {
    if (this.socket.send({ type: "actions", ...batch })) {
      const silence = setTimeout(() => {
        this.socket.renew();
        this.awaited?.(offline());
      }, ACK_TIMEOUT_MS);
      const answer = await new Promise<Game | Problem>((resolve) => {
        this.awaited = resolve;
      });
      clearTimeout(silence);
      this.awaited = null;
      // A socket keeps the cookies that it opened with, and a request has the newest.
      const isTheSockets =
        answer instanceof Problem && ["offline", "signed_out", "no_player"].includes(answer.code);
      if (!isTheSockets) return answer;
    }
    return postActions(this.id, batch).catch(asProblem);
  }

  fetch(): Promise<Game | Problem> {
    return fetchGame(this.id).catch(asProblem);
  }

  close(): void {
    this.socket.close();
    this.awaited?.(offline());
  }

  private hear(frame: GameSocketFrame): void {
    if (frame.type === "ack") this.awaited?.(frame.game);
    else if (frame.type === "error") this.awaited?.(new Problem(frame));
    else if (frame.type === "hint") this.onHint(frame);
    else if (frame.type === "game") this.onGame(frame.game);
  }
}
