import { Problem } from "../net/api";
import type { GameLink } from "../net/link";
import type { Batch, Game } from "../net/types";
import type { SharedStorage } from "../ui/storage";
import { keepCopy } from "./kept";
import { startOf } from "./starts";

interface Surroundings {
  storage: SharedStorage;
  connect(): GameLink;
  /** This sends the game's start, after all before it, and returns the reason if it could not. */
  sendStart(): Promise<Problem>;
}

/** This link keeps a copy of each answer, and waits for a game dealt here to reach the server. */
export class KeepingLink implements GameLink {
  onGame: GameLink["onGame"] = () => {};
  onHint: GameLink["onHint"] = () => {};

  private link?: GameLink;
  private isClosed = false;

  constructor(
    private readonly id: string,
    private readonly surroundings: Surroundings,
  ) {
    this.reach();
  }

  get isWaiting(): boolean {
    return startOf(this.surroundings.storage, this.id) !== null;
  }

  send(batch: Batch): Promise<Game | Problem> {
    return this.ask((link) => link.send(batch));
  }

  fetch(): Promise<Game | Problem> {
    return this.ask((link) => link.fetch());
  }

  close(): void {
    this.isClosed = true;
    this.link?.close();
  }

  private async ask(request: (link: GameLink) => Promise<Game | Problem>) {
    const link = await this.reach();
    const answer = link instanceof Problem ? link : await request(link);
    const game = answer instanceof Problem ? answer.game : answer;
    // This comes before the queue lets the actions go, so that they are always stored somewhere.
    if (game) keepCopy(this.surroundings.storage, game);
    return answer;
  }

  private async reach(): Promise<GameLink | Problem> {
    if (this.isWaiting) {
      const problem = await this.surroundings.sendStart();
      if (this.isWaiting) return problem;
    }
    this.link ??= this.connect();
    return this.link;
  }

  private connect(): GameLink {
    const link = this.surroundings.connect();
    link.onHint = (hint) => this.onHint(hint);
    link.onGame = (game) => {
      keepCopy(this.surroundings.storage, game);
      this.onGame(game);
    };
    if (this.isClosed) link.close();
    return link;
  }
}
