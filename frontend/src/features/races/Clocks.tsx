/** All the times of a race are on the server's clock. */

import { useEffect, useState } from "preact/hooks";
import { startTime } from "../../ui/format";
import { useTicks } from "../../ui/useTicks";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { sound } from "../play/sound";
import { msUntil, type Race } from "./race";
import { clockLeft, waitText } from "./words";
import "./countdown.css";

const URGENT_MS = 60_000;

export function TimeLeft({ race }: { race: Race }) {
  useTicks();
  const left = msUntil(race.ends_at);
  return (
    <span class="race-clock" role="timer" data-urgent={left <= URGENT_MS || undefined}>
      {rich("{time} left", { time: <strong>{clockLeft(left)}</strong> })}
    </span>
  );
}

/** Says what a screen reader would otherwise miss: that the cards have come, and the last minute. */
export function SpokenCalls({ race, title }: { race: Race; title: string }) {
  useTicks(1000);
  // Only a change is spoken, so it begins empty.
  const [isDrawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  const isUrgent = msUntil(race.ends_at) <= URGENT_MS;
  return (
    <p class="unseen" role="status">
      {isDrawn &&
        (isUrgent ? t("Under a minute is left.") : t("{title}: the cards are dealt.", { title }))}
    </p>
  );
}

export function SetStart({ at }: { at: string }) {
  useTicks(500);
  return (
    <p class="set-start">
      <span class="race-clock" role="timer">
        {rich("Starts in {wait}", { wait: <strong>{waitText(msUntil(at))}</strong> })}
      </span>
      <time dateTime={at}>{startTime(at)}</time>
    </p>
  );
}

/** Counts the last seconds. "Go!" stays until the page is told that the race runs. */
export function Countdown({ race }: { race: Race }) {
  useTicks(50);
  const seconds = Math.max(Math.ceil(msUntil(race.starts_at) / 1000), 0);
  useEffect(() => void (seconds && sound("home")), [seconds]);
  return (
    <p class="countdown" aria-live="assertive">
      <strong key={seconds}>{seconds || t("Go!")}</strong>
    </p>
  );
}
