import { useEffect, useRef } from "preact/hooks";
import { useLive } from "../../../net/live";
import type { LiveLeaderboard } from "../../../net/types";
import type { LiveGlance } from "../../../ways/way";
import { paceMs } from "../day";

/** Most people leave Home sooner, and never need its socket. */
const STAY_MS = 3000;

/** Follows the day's leaderboard, and has the glance read again when that may have changed it. */
export function useDayNews(glance: LiveGlance): LiveGlance {
  const { data } = glance;
  const date = data?.daily.date ?? "";
  const { frame } = useLive<string, LiveLeaderboard>(
    {
      read: async () => date,
      socket: {
        type: "leaderboard",
        path: () => date && `daily/${date}/`,
        apply: () => date,
        delayMs: STAY_MS,
      },
    },
    [date],
  );
  const lastFrame = useRef(frame);
  useEffect(() => {
    const isNews = Boolean(lastFrame.current);
    lastFrame.current = frame;
    if (!data || !frame) return;
    // It may be a mate's start, one's own win on another device, or a change to one's rank.
    const hasNewRanks = frame.ranked !== data.daily.ranked;
    if (data.leagues.length ? hasNewRanks || isNews : hasNewRanks && data.daily.attempt) {
      glance.reloadInAbout(paceMs(frame.started));
    }
  }, [frame]);
  if (!data || !frame) return glance;
  return { ...glance, data: { ...data, daily: { ...data.daily, started: frame.started } } };
}
