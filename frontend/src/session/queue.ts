/** Actions that the server has not confirmed wait in one queue for a game, which all tabs share. */

import { signal } from "@preact/signals";
import type { Action, Batch, Game } from "../net/types";
import { actionsBetween, UNDO } from "../rules/log";
import type { Move } from "../rules/moves";
import type { SharedStorage } from "../ui/storage";

const GUEST = "guest";

/** A queue's owner is an account's id, or null for a guest. */
export type Owner = number | null;

interface Unsent extends Batch {
  /** This is the line from the deal, if these actions win. */
  win?: Move[];
}

const prefix = (owner: Owner) => `queue:${owner ?? GUEST}:`;
const end = ({ seq, actions }: Batch) => seq + actions.length;

/** Says whether the two have the same action at every seq that they share. */
function agree(one: Batch, other: Batch): boolean {
  return one.actions.every((action, index) => {
    const twin = other.actions[one.seq + index - other.seq];
    return !twin || (twin.do === action.do && twin.at === action.at);
  });
}

/**
 * Returns the queue that has got further. A seq is the server's word, so the later one is the
 * truer.
 */
function further(own: Unsent | null, stored: Unsent | null): Unsent | null {
  if (!own || !stored) return own ?? stored;
  if (end(own) !== end(stored) && agree(own, stored)) return end(own) > end(stored) ? own : stored;
  return own.seq > stored.seq ? own : stored;
}

/**
 * Says whether the game's last action, which came after the queue began, is not one of the queue's.
 */
export const isOvertaken = (queue: Batch, game: Game): boolean =>
  game.seq > queue.seq && queue.actions[game.seq - queue.seq - 1]?.at !== game.played_ms;

/** Returns the queued actions that follow on from the server's word. */
export function actionsAhead(queue: Batch | null, game: Game): Action[] {
  if (!queue || game.final || queue.seq > game.seq || isOvertaken(queue, game)) return [];
  return queue.actions.slice(game.seq - queue.seq);
}

/** Returns the games with a queue, including those from the player's time as a guest. */
export function gamesWithQueues(storage: SharedStorage, owner: Owner): string[] {
  const keys = [...storage.keys(prefix(owner)), ...storage.keys(prefix(null))];
  return [...new Set(keys.map((key) => key.slice(key.lastIndexOf(":") + 1)))];
}

/**
 * Storage has no locks, so a tab takes in what others add but never what they remove. It lets an
 * action go only on the server's answer to itself, which is safe because a resend does no harm.
 */
export class UnsentQueue {
  /** This is null when nothing waits. */
  readonly waiting = signal<Unsent | null>(null);
  private readonly key: string;

  constructor(
    private readonly storage: SharedStorage,
    readonly owner: Owner,
    readonly game: string,
  ) {
    this.key = prefix(storage.load(prefix(null) + game) ? null : owner) + game;
    this.sync();
  }

  watch(onChange: () => void, until: AbortSignal): void {
    const hear = () => {
      this.sync();
      onChange();
    };
    this.storage.watch(this.key, hear, until);
  }

  /** Takes in what other tabs have queued. */
  sync(): Unsent | null {
    const stored = this.storage.load<Unsent>(this.key);
    const isSound =
      Number.isInteger(stored?.seq) && Array.isArray(stored?.actions) && stored.actions.length > 0;
    this.waiting.value = further(this.waiting.peek(), isSound ? stored : null);
    return this.waiting.peek();
  }

  /** Adds to the queue as it was last synced. `logged` is how many actions the server has. */
  add(action: Action, logged: number): void {
    const queue = this.waiting.peek();
    const before = queue && end(queue) > logged ? queue : { seq: logged, actions: [] };
    this.keep({ seq: before.seq, actions: [...before.actions, action] });
  }

  noteWin(win: Move[]): void {
    const queue = this.waiting.peek();
    if (queue) this.keep({ ...queue, win });
  }

  /**
   * Rewrites a winning queue that another device overtook, as undos back to the last move in
   * common and then the rest of the win. Says whether it did.
   */
  rescueWin(sent: Batch, { seq, line, played_ms, status, final, terms }: Game): boolean {
    const { win, actions = [] } = this.holding(sent) ?? {};
    if (!win || status === "won" || final) return false;
    const way = actionsBetween(line, win);
    if (way.includes(UNDO) && !terms.undo) return false;
    const at = Math.max(played_ms, actions.at(-1)?.at ?? 0);
    this.keep({ seq, actions: way.map((action) => ({ do: action, at })), win });
    return true;
  }

  /** Removes actions that the server has logged. */
  confirm(sent: Batch): void {
    const queue = this.holding(sent);
    if (!queue) return;
    const actions = queue.actions.slice(end(sent) - queue.seq);
    this.keep(actions.length ? { ...queue, seq: end(sent), actions } : null);
  }

  /** Removes actions that the server will never log, and all that follow them. */
  drop(sent: Batch): void {
    if (this.holding(sent)) this.keep(null);
  }

  /** Returns the queue, unless another has taken its place since `sent` left. */
  holding(sent: Batch): Unsent | null {
    const queue = this.sync();
    return queue && queue.seq < end(sent) && agree(queue, sent) ? queue : null;
  }

  private keep(queue: Unsent | null): void {
    this.storage.store(this.key, queue);
    this.waiting.value = queue;
  }
}
