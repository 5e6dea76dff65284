import { clock } from "../../ui/format";
import { t } from "../../words/messages";

/** Returns the gap between the two times as they are shown, in whole seconds. */
function gap(quickerMs: number, slowerMs: number): string {
  const seconds = Math.floor(slowerMs / 1000) - Math.floor(quickerMs / 1000);
  return seconds ? clock(1000 * seconds) : t("less than a second");
}

type Win = { elapsed_ms: number; assisted?: boolean };

export const timeOf = ({ elapsed_ms, assisted }: Win): string =>
  assisted ? t("{time} with help", { time: clock(elapsed_ms) }) : clock(elapsed_ms);

/** A faster win with help is ahead, and beats nobody. */
export function verdictOf(own: Win, ghost: Win): string {
  if (own.elapsed_ms === ghost.elapsed_ms) return t("A dead heat with the ghost.");
  if (own.elapsed_ms > ghost.elapsed_ms) {
    const lag = gap(ghost.elapsed_ms, own.elapsed_ms);
    return ghost.assisted
      ? t("The ghost was ahead by {lag}, with help.", { lag })
      : t("The ghost won by {lag}.", { lag });
  }
  const lead = gap(own.elapsed_ms, ghost.elapsed_ms);
  return own.assisted
    ? t("You were ahead by {lead}, with help.", { lead })
    : t("You beat the ghost by {lead}!", { lead });
}
