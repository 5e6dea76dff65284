import { useEffect } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { inRace, msUntil, type Race } from "./race";

const WITHOUT_SOCKET_MS = 3000;
const LATE_MS = 1000;
/** Somebody sends a card home more often than this, so the socket may have died. */
const QUIET_MS = 20_000;
/** After a time limit, the server waits five seconds for the last moves. */
const COUNTING_MS = 6000;
const LONGEST_WAIT_MS = 600_000;
/** A host can start at any moment, and a socket can die unnoticed when a phone changes network. */
const IN_A_LOBBY_MS = 8000;
/** Each who is in a race adds this to a wait, so that a crowd does not ask more often than a few. */
export const EACH_MS = 100;

/** Returns how long a page waits for a frame before it asks. In a healthy crowd, nobody asks. */
export function patienceMs(race: Race, hasSocket: boolean): number {
  const spread = (ms: number) => ms * (1 + Math.random());
  if (race.finished_at) return hasSocket ? LONGEST_WAIT_MS : spread(QUIET_MS);
  if (race.state === "finished") return spread(COUNTING_MS);
  if (race.you && !race.starts_at && hasSocket) return spread(IN_A_LOBBY_MS + EACH_MS * race.size);
  const isAhead = race.state === "lobby" || race.state === "countdown";
  const due = Math.max(msUntil(isAhead ? race.starts_at : race.ends_at), 0) + spread(LATE_MS);
  const quiet = race.state === "running" ? spread(QUIET_MS) : LONGEST_WAIT_MS;
  return Math.min(due, hasSocket ? quiet : spread(WITHOUT_SOCKET_MS));
}

export function useRace(id: string) {
  const live = useLive<Race, Shapes["LiveRace"]>(
    {
      read: () => call(api.GET("/api/v1/races/{race_id}/", inRace(id))),
      socket: {
        type: "race",
        // A socket keeps the cookies that it opened with, and joining can make a guest.
        path: ({ you }) => `races/${id}/${you?.kind === "guest" ? "?guest" : ""}`,
        apply: (_, frame) => frame,
      },
    },
    [id],
  );
  const { data, frame, problem, reload } = live;
  useEffect(() => {
    if (!data || problem) return;
    const timer = setTimeout(() => document.hidden || reload(), patienceMs(data, Boolean(frame)));
    return () => clearTimeout(timer);
  }, [data, problem]);
  return live;
}
