import type { ComponentChildren, FunctionComponent } from "preact";
import type { Game, Shapes } from "../net/types";
import type { Loading } from "../ui/Loaded";
import type { Phrase } from "../words/messages";

type OfGame<Props = unknown> = FunctionComponent<{ game: Game } & Props>;

export type LiveGlance = Loading<Shapes["Glance"]> & { reloadInAbout(ms: number): void };

/** A question that the player must answer before something costly is done. */
export interface Question {
  title: string;
  text: string;
}

export interface Link {
  href: string;
  label: string;
}

/**
 * A way to play declares here all that sets its games apart on the shared screens. Whatever it
 * leaves out is as for a plain game. Ways load with the first deal, so they must stay small.
 */
export interface Way {
  /** The server labels this way's games with it. */
  kind: string;
  /** History offers a filter of this name. */
  name?: Phrase;
  /** Names a game as the middle of a sentence would, such as "deal 617". */
  title(game: Game): Phrase;

  /** `/play/:id` shows this in place of the plain `GameScreen`. Load it with `lazyFrom`. */
  Screen?: OfGame;
  /** The status line tells a task or the rivals, so no tip may cover it. */
  needsStatusLine?: boolean;
  /** Says whether a game is played with no timer and no ghost on show. */
  hidesClock?(game: Game): boolean;
  /** Dealing a new game abandons one of these, so the player is asked first. */
  isLeftByNewDeal?: boolean;
  /** The table says this of a game that the way itself gave up, in place of "You left". */
  onceLapsed?: Phrase;
  /** Its games are never secret, even without a number, and History marks none as assisted. */
  isForLearning?: boolean;

  /** The way keeps a streak of its own, which is shown in place of the win streak. */
  streak?: { read(game: Game): Promise<number | undefined>; label: Phrase };
  /** The player is asked this before resigning. `cost` replaces the word on statistics. */
  resigning?: { title: Phrase; cost: Phrase };
  /** Returns what the player is asked before help takes a game out of its ranking. */
  beforeHelp?(): Question;

  /**
   * The table shows this in place of the win's panel, once a win or a resignation is saved. `news`
   * tells of a ghost's race and of personal bests.
   */
  Result?: OfGame<{ news: ComponentChildren }>;
  /** The win's panel shows this above its buttons. */
  WinNote?: OfGame;
  /** The win's panel shows this after its buttons, once the win is saved. */
  WinActions?: OfGame;
  /** Returns the deal that a win leads on to. */
  nextDeal?(game: Game): string | null;

  /** The menu offers rivals' ghosts with `Picker`, and `fetch` reads the chosen one. */
  rivals?: {
    Picker: OfGame<{ value: string; onChange(rival: string): void }>;
    fetch(game: Game, rival: string): Promise<Shapes["Ghost"]>;
  };
  /** Asks the server which challenge a game answers, whose sender is then its ghost. */
  findChallenge?(game: Game): Promise<string | null>;

  /** Returns where others can play a deal whose number is still secret. */
  secretAddress?(game: Game): string;
  /** A replay says this of a game that is still secret. */
  whileSecret?: Phrase;
  /** Returns the page that lists another player's game, which may have been a league's. */
  listedAt?(game: Game, league?: string): Link;

  /** Home shows this beside the panel that deals. */
  HomePanel?: FunctionComponent<{ glance: LiveGlance }>;
  /** Home lists these `AgendaLink`s. There is no glance until the server has answered. */
  Agenda?: FunctionComponent<{ glance?: Shapes["Glance"] }>;
  /** Returns the times at which its part of Home may change. Home reads again at the first. */
  glanceChangesInMs?(glance: Shapes["Glance"]): number[];
}
