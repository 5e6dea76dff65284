/** Reading a race, and keeping it true on a page. */

import { useEffect } from "preact/hooks";
import { api, call, cursorIn, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";

export type Race = Omit<Shapes["Race"], "now">;
export type Racer = Shapes["Racer"];

export interface RaceProps {
  race: Race;
  /** After a write, for a page whose socket is down. */
  reload(): void;
}

export const inRace = (id: string) => ({ params: { path: { race_id: id } } });

export const ofRacer = (race: Race, racer: Racer) => ({
  params: { path: { race_id: race.id, racer_id: racer.id } },
});

export const msUntil = (moment: string | null): number =>
  moment ? Date.parse(moment) - serverNow() : Number.POSITIVE_INFINITY;

/** The server calls a guest so until they give a nickname. */
export const isNameless = ({ kind, player }: Racer): boolean =>
  kind === "guest" && player === "Guest";

/** A deleted account takes its games with it. */
export const canBeReplayed = ({ started, kind }: Racer): boolean => started && kind !== "gone";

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
const EACH_MS = 100;

/** How long a page waits for a frame before it asks. In a healthy crowd, nobody asks. */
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

export const FIELD_PAGE = 200;

async function fetchField(id: string, cursor?: string): Promise<Racer[]> {
  const params = { ...inRace(id).params, query: { limit: FIELD_PAGE, cursor } };
  const { results, next } = await call(api.GET("/api/v1/races/{race_id}/players/", { params }));
  return next ? [...results, ...(await fetchField(id, cursorIn(next)))] : results;
}

/** Those whom a frame tells of: the leaders, and the viewer. */
export function shownOf({ players, you }: Race): Racer[] {
  return you && !players.some(({ id }) => id === you.id) ? [...players, you] : players;
}

const FIELD_PACE_MS = 1500;

/**
 * Everybody, if `isWanted`. Until they have been read, it gives those whom the frame tells of.
 * They are read again when `version` changes.
 */
export function useField(race: Race, isWanted: boolean, version: unknown = race) {
  const isNeeded = isWanted && race.size > race.players.length;
  const field = useLive({ read: async () => (isNeeded ? fetchField(race.id) : null) }, [isNeeded]);
  useEffect(() => {
    if (field.data) field.reloadInAbout(FIELD_PACE_MS + (EACH_MS * race.size) / 4);
  }, [version]);
  const { data, problem, reload } = field;
  return { racers: data ?? shownOf(race), isWhole: !isNeeded || Boolean(data), problem, reload };
}
