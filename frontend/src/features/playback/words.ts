import { clock, decimal, numeral } from "../../ui/format";
import { t } from "../../words/messages";
import type { Played } from "./frames";

export const timelineKey = (isTimed: boolean): string =>
  isTimed
    ? t(
        "On the timeline, a bar is the time that a move took, and a curve is the moves still needed.",
      )
    : t("On the timeline, a curve is the moves still needed.");

/** A short span is in seconds, and a long one as on a clock. */
export function duration(ms: number): string {
  if (ms >= 59_500) return clock(ms + 500);
  const seconds = ms < 9950 ? decimal(ms / 1000) : numeral(Math.round(ms / 1000));
  return t("{seconds} s", { seconds });
}

export const nameOf = ({ mine, player }: Played): string => (mine ? t("You") : player);

/** Says how a game stands at a seq. It is empty where the solver has not said. */
export function standingAt({ won, held, actions, times, needed }: Played, seq: number): string {
  if (won && seq === actions.length) {
    if (!times) return t("won");
    const time = clock(times[seq] as number);
    return held ? t("won in {time}, held", { time }) : t("won in {time}", { time });
  }
  const count = needed?.[seq];
  if (typeof count === "number") return t(["{count} move to go", "{count} moves to go"], { count });
  return count === "lost" ? t("no win left") : "";
}
