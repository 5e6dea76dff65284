import { t } from "../../words/messages";
import "./pips.css";

interface Props {
  done: number;
  of: number;
  /** The exercise after those that are done is on the table. */
  hasCurrent?: boolean;
}

/** Draws a dot for each exercise of a lesson. */
export function Pips({ done, of, hasCurrent }: Props) {
  const label = hasCurrent
    ? t("Exercise {number} of {all}", { number: done + 1, all: of })
    : t("{done} of {all} done", { done, all: of });
  return (
    <span class="lesson-pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i
          key={index}
          data-done={index < done || undefined}
          data-current={(hasCurrent && index === done) || undefined}
        />
      ))}
    </span>
  );
}
