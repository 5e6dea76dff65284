/** Keeps the start screen true with one request, and says what this device knows without it. */

import { useEffect, useRef } from "preact/hooks";
import { api, call, isAway, unlessAway } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { RECONNECTED } from "../../session/browser";
import { allWays } from "../../ways/registry";
import { checkUnreadIfDue } from "../inbox/unread";
import { inPlayHere, withGamesInPlay } from "../offline/games";

type Glance = Shapes["Glance"];

/** Another device may have played meanwhile, which no socket tells of. */
const POLL_MS = 60_000;

const fetchGlance = () => withGamesInPlay(() => call(api.GET("/api/v1/me/glance/")));

function expiresInMs(glance: Glance): number | undefined {
  const changes = allWays().flatMap((way) => way.glanceChangesInMs?.(glance) ?? []);
  if (me.value.id !== null) changes.push(POLL_MS);
  return changes.length ? Math.min(...changes) : undefined;
}

export function useGlance() {
  const isFirst = useRef(true);
  const read = () => {
    const answer = fetchGlance();
    // Giving up on a slow server a second time would call it away again, and so on for ever.
    if (isFirst.current) unlessAway(() => answer).catch(() => {});
    isFirst.current = false;
    return answer;
  };
  const glance = useLive({ read, expiresInMs }, []);
  const { data } = glance;
  useEffect(checkUnreadIfDue, [data]);
  useEffect(() => {
    addEventListener(RECONNECTED, glance.reload);
    return () => removeEventListener(RECONNECTED, glance.reload);
  }, []);
  return { ...glance, games: isAway.value ? inPlayHere() : (data?.games ?? []) };
}
