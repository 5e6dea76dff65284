/** Hands sessions this browser's storage, connection and time. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { serverNow } from "../net/api";
import { postAll } from "../net/games";
import { SocketLink } from "../net/link";
import { me } from "../net/me";
import type { Game } from "../net/types";
import { browserStorage as storage } from "../ui/storage";
import { GameSession } from "./GameSession";
import { sendLeftovers } from "./leftovers";

const time = { steady: () => performance.now(), server: serverNow };
const owner = () => (me.value.is_guest ? null : me.value.id);

export function useSession(game: Game): GameSession {
  const session = useMemo(
    () => new GameSession(game, { storage, time, owner: owner(), link: new SocketLink(game.id) }),
    [],
  );
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const noteView = () => session.setInView(!document.hidden);
    // A phone that slept may have missed pushes, and its idea of the server's time has stopped.
    const catchUp = () => document.hidden || session.refresh();
    noteView();
    document.addEventListener("visibilitychange", noteView, listeners);
    document.addEventListener("visibilitychange", catchUp, listeners);
    addEventListener("online", () => session.refresh(), listeners);
    addEventListener("pagehide", () => session.setInView(false), listeners);
    addEventListener("pageshow", noteView, listeners);
    return () => {
      listeners.abort();
      session.close();
    };
  }, []);
  return session;
}

/** Sends the queues in this browser, but for games to `skip`. Gives how many games it saved. */
export const sendUnsent = (skip?: (game: string) => boolean): Promise<number> =>
  sendLeftovers({ storage, owner: owner(), post: postAll, skip });
