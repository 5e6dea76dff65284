/** Keeps the start screen true with one request, and says what this device knows without it. */

import { useEffect, useRef } from "preact/hooks";
import { api, call, isAway, serverNow, unlessAway } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { LiveLeaderboard, Shapes } from "../../net/types";
import { RECONNECTED } from "../../session/browser";
import { dayExpiresInMs, POLL_MS, paceMs } from "../daily/day";
import { checkUnreadIfDue } from "../inbox/unread";
import { inPlayHere, withGamesInPlay } from "../offline/games";

type Glance = Shapes["Glance"];

/** Most people leave this page sooner, and never need its socket. */
const STAY_MS = 3000;
/** A lobby starts whenever its host says. */
const LOBBY_POLL_MS = 10_000;

const fetchGlance = () => withGamesInPlay(() => call(api.GET("/api/v1/me/glance/")));

function expiresInMs({ daily, race, tournament, games, climb }: Glance): number {
  const waits = [dayExpiresInMs(daily, true)];
  if (!me.value.is_guest || race || climb || games.length) waits.push(POLL_MS);
  for (const each of [race, tournament]) {
    const change = each?.state === "running" ? each.ends_at : each?.starts_at;
    if (change)
      waits.push(Math.max(Date.parse(change) - serverNow(), 0) + 1000 + Math.random() * 3000);
  }
  if (race?.joined && !race.starts_at) waits.push(LOBBY_POLL_MS);
  return Math.min(...waits.filter((wait) => wait !== undefined));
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
  const glance = useLive<Glance, LiveLeaderboard>(
    {
      read,
      expiresInMs,
      socket: {
        type: "leaderboard",
        path: ({ daily }) => `daily/${daily.date}/`,
        apply: (old, { started }) => ({ ...old, daily: { ...old.daily, started } }),
        delayMs: STAY_MS,
      },
    },
    [],
  );
  const { data, frame: leaderboard } = glance;
  const lastLeaderboard = useRef(leaderboard);
  useEffect(() => {
    const before = lastLeaderboard.current;
    lastLeaderboard.current = leaderboard;
    if (!data || !leaderboard) return;
    // The news may be a league mate's, or one's own win on another device.
    const hasNewWin = leaderboard.ranked !== data.daily.ranked;
    const isPlaying = data.daily.attempt?.status === "playing";
    if (data.leagues.length ? hasNewWin || before : hasNewWin && isPlaying) {
      glance.reloadInAbout(paceMs(leaderboard.started));
    }
  }, [leaderboard]);
  useEffect(checkUnreadIfDue, [data]);
  useEffect(() => {
    addEventListener(RECONNECTED, glance.reload);
    return () => removeEventListener(RECONNECTED, glance.reload);
  }, []);
  return { ...glance, games: isAway.value ? inPlayHere() : (data?.games ?? []) };
}
