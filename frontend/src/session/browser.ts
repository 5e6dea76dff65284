/** Hands sessions this browser's storage, connection and time. */

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isAway, markAway, Problem, serverNow, whyAway } from "../net/api";
import { fetchGame, keepUnsent, postAll, startGame } from "../net/games";
import { SocketLink } from "../net/link";
import { me } from "../net/me";
import type { Game } from "../net/types";
import { afterPaint } from "../ui/afterPaint";
import { browserStorage as storage } from "../ui/storage";
import { sentences, t } from "../words/messages";
import { GameSession } from "./GameSession";
import { KeepingLink } from "./KeepingLink";
import { accountOf } from "./lastPlayer";
import { askToPersist } from "./safekeeping";
import { startOf, startsOf } from "./starts";
import { type SendReport, sendUnsentGames } from "./unsentGames";

const time = { steady: () => performance.now(), server: serverNow };

export const owner = () => accountOf(me.value);

/** Tables show these games now, at whatever address. */
export const gamesOnTables = new Set<string>();

export function useSession(game: Game, isLeftByNewDeal: boolean): GameSession {
  const session = useMemo(() => {
    const link = new KeepingLink(game.id, {
      storage,
      connect: () => new SocketLink(game.id),
      sendStart: () => sendStart(game.id),
    });
    return new GameSession(game, {
      ...{ storage, time, owner: owner(), link, isLeftByNewDeal, whenShown: afterPaint },
      sendOvertaken: () => sendUnsent((id) => gamesOnTables.has(id)),
    });
  }, []);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const noteView = () => session.setInView(!document.hidden);
    // A phone that slept may have missed pushes.
    const catchUp = () => document.hidden || session.refresh();
    // With no server, a game is left by another tab's start, and no push tells of it.
    const noteLeaving = ({ key }: StorageEvent) => {
      const start = startsOf(storage, owner()).find(({ id }) => key?.endsWith(id));
      if (key?.startsWith("start:") && start?.offline.leaves.includes(game.id))
        session.setLeft(true);
    };
    const stopAsking = effect(() => {
      const areMovesWaiting = session.trouble !== null;
      // A browser's question must not cost a racer time.
      if (!game.terms.ends_at && (areMovesWaiting || session.isWon.value))
        askToPersist(areMovesWaiting);
    });
    noteView();
    gamesOnTables.add(game.id);
    document.addEventListener("visibilitychange", noteView, listeners);
    document.addEventListener("visibilitychange", catchUp, listeners);
    addEventListener("online", () => session.refresh(), listeners);
    addEventListener(RECONNECTED, () => session.refresh(), listeners);
    addEventListener("pagehide", () => session.setInView(false), listeners);
    addEventListener("pageshow", noteView, listeners);
    addEventListener("storage", noteLeaving, listeners);
    return () => {
      listeners.abort();
      stopAsking();
      gamesOnTables.delete(game.id);
      session.close();
    };
  }, []);
  return session;
}

/** The window gets this event when the server is back, and has been sent all that waited. */
export const RECONNECTED = "snowberry:reconnected";

export const lastSendReport = signal<SendReport | null>(null);

let sending: Promise<unknown> = Promise.resolve();

/** Tabs take turns, since two first games would otherwise each make a guest. */
async function inOneTabAtATime<T>(work: () => Promise<T>): Promise<T> {
  // Plain HTTP has no locks, and a browser that blocks cookies refuses them.
  const hasLocks = await navigator.locks?.query().catch(() => false);
  return hasLocks ? navigator.locks.request("unsent", work) : work();
}

/** Sends the games and queues in this browser, but for queues to `skip`. */
export function sendUnsent(skip?: (game: string) => boolean): Promise<SendReport> {
  const send = async () => {
    const report = await sendUnsentGames({
      storage,
      owner: owner(),
      begin: startGame,
      fetch: fetchGame,
      post: postAll,
      keepUnsent,
      skip,
    });
    lastSendReport.value = report;
    if (report.trouble) markAway(report.trouble);
    return report;
  };
  const report = sending.then(() => inOneTabAtATime(send));
  sending = report.catch(() => {});
  return report;
}

/** Returns why the game has not started at the server. No such problem drops the game's queue. */
async function sendStart(game: string): Promise<Problem> {
  if (startOf(storage, game)?.offline.account !== owner()) {
    return new Problem({ code: "signed_out", detail: t("Sign in to save this game.") });
  }
  const refusal = !isAway.peek() && (await sendUnsent((id) => id === game)).refused.get(game);
  if (!refusal) return whyAway.peek();
  const detail = sentences(t("This game could not be saved yet."), refusal.message);
  return new Problem({ code: "start_refused", detail });
}
