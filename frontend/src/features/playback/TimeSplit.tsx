import type { Shapes } from "../../net/types";
import { clock } from "../../ui/format";
import { phrase, t } from "../../words/messages";
import "./time-split.css";

const PARTS = [
  ["playing_ms", phrase("{time} playing"), phrase("Moves at the player’s usual pace")],
  ["thinking_ms", phrase("{time} thinking"), phrase("Pauses beyond the player’s usual pace")],
  ["wasted_ms", phrase("{time} wasted"), phrase("Moves that were undone, or gained nothing")],
] as const;

interface Props {
  time: Shapes["TimeSpent"];
  /** The replay's clock ends here, which is short of the whole if a device claimed too much. */
  ms?: number;
}

/** Shows what a win's time went on. */
export function TimeSplit({ time, ms = 0 }: Props) {
  if (ms < 1000) return null;
  const before = (part: number) =>
    PARTS.slice(0, part).reduce((sum, [name]) => sum + time[name], 0);
  // The running totals are rounded, so that the parts add up to the time on the clock.
  const secondsBefore = (part: number) =>
    Math.floor((ms * before(part)) / before(PARTS.length) / 1000);
  return (
    <div class="time-split">
      <div aria-hidden="true">
        {PARTS.map(
          ([name]) =>
            time[name] > 0 && <span key={name} class={name} style={{ flexGrow: time[name] }} />,
        )}
      </div>
      <ul>
        {PARTS.map(([name, words, meaning], part) => (
          <li key={name} class={name} title={t(meaning)}>
            {t(words, { time: clock(1000 * (secondsBefore(part + 1) - secondsBefore(part))) })}
          </li>
        ))}
      </ul>
    </div>
  );
}
