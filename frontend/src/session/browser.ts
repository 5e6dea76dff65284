/** Hands sessions this browser's storage, connection and time. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isAway, markAway, Problem, serverNow, whyAway } from "../net/api";
import { fetchGame, postAll, startGame } from "../net/games";
import { SocketLink } from "../net/link";
import { me } from "../net/me";
import type { Game } from "../net/types";
import { afterPaint } from "../ui/afterPaint";
import { browserStorage as storage } from "../ui/storage";
import { GameSession } from "./GameSession";
import { KeepingLink } from "./KeepingLink";
import { accountOf } from "./lastPlayer";
import { type Round, sendLeftovers } from "./leftovers";
import { startOf } from "./starts";

const time = { steady: () => performance.now(), server: serverNow };

export const owner = () => accountOf(me.value);

/** The games that a table shows now, at whatever address. */
export const gamesOnTables = new Set<string>();

export function useSession(game: Game): GameSession {
  const session = useMemo(() => {
    const link = new KeepingLink(game.id, {
      storage,
      connect: () => new SocketLink(game.id),
      sendStart: () => sendStart(game.id),
    });
    return new GameSession(game, { storage, time, owner: owner(), link, whenShown: afterPaint });
  }, []);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const noteView = () => session.setInView(!document.hidden);
    // A phone that slept may have missed pushes, and its idea of the server's time has stopped.
    const catchUp = () => document.hidden || session.refresh();
    noteView();
    gamesOnTables.add(game.id);
    document.addEventListener("visibilitychange", noteView, listeners);
    document.addEventListener("visibilitychange", catchUp, listeners);
    addEventListener("online", () => session.refresh(), listeners);
    addEventListener(RECONNECTED, () => session.refresh(), listeners);
    addEventListener("pagehide", () => session.setInView(false), listeners);
    addEventListener("pageshow", noteView, listeners);
    return () => {
      listeners.abort();
      gamesOnTables.delete(game.id);
      session.close();
    };
  }, []);
  return session;
}

/** An event of the window: the server is back, and has been sent all that waited. */
export const RECONNECTED = "snowberry:reconnected";

export const lastRound = signal<Round | null>(null);

let sending: Promise<unknown> = Promise.resolve();

/** Sends the games and queues in this browser, but for queues to `skip`. */
export function sendUnsent(skip?: (game: string) => boolean): Promise<Round> {
  const send = async () => {
    const round = await sendLeftovers({
      storage,
      owner: owner(),
      begin: startGame,
      fetch: fetchGame,
      post: postAll,
      skip,
    });
    lastRound.value = round;
    if (round.trouble) markAway(round.trouble);
    return round;
  };
  // One round at a time in all tabs, or two first games would each make a guest.
  const round = sending.then(async () => navigator.locks?.request("unsent", send) ?? send());
  sending = round.catch(() => {});
  return round;
}

/** Each of these keeps the game's queue. While the server is away, one loop tries it for all. */
async function sendStart(game: string): Promise<Problem> {
  if (startOf(storage, game)?.offline.account !== owner()) {
    return new Problem({ code: "signed_out", detail: "Sign in to save this game." });
  }
  const refusal = !isAway.peek() && (await sendUnsent((id) => id === game)).refused.get(game);
  if (!refusal) return whyAway.peek();
  const detail = `This game is kept here, but could not be saved. ${refusal.message}`;
  return new Problem({ code: "start_refused", detail });
}
