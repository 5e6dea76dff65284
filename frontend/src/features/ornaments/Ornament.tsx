import { monthName } from "../../ui/format";
import { type Phrase, phrase, t } from "../../words/messages";
import drawings from "./ornaments.svg";
import "./ornaments.css";

const NAMES = [
  phrase("the snowflake"),
  phrase("the felt heart"),
  phrase("the mitten"),
  phrase("the painted egg"),
  phrase("the robin"),
  phrase("the straw star"),
  phrase("the fish"),
  phrase("the toadstool"),
  phrase("the apple"),
  phrase("the acorn"),
  phrase("the lantern"),
  phrase("the fir tree"),
];

/** A month is written as 2026-12. */
export const ornamentName = (month: string) => NAMES[Number(month.slice(5, 7)) - 1] as Phrase;

export function Ornament({ month, isEarned = true }: { month: string; isEarned?: boolean }) {
  return (
    <svg class={isEarned ? "ornament" : "ornament unearned"} viewBox="0 0 64 80" aria-hidden="true">
      <use href={`${drawings}#m${month.slice(5, 7)}`} />
    </svg>
  );
}

/** Shows the ornaments of the months that a player has completed, if there are any. */
export function Ornaments({ months }: { months: string[] }) {
  if (!months.length) return null;
  return (
    <section class="panel">
      <h2>{t("Months completed")}</h2>
      <ul class="ornaments">
        {months.map((month) => (
          <li key={month} title={t(ornamentName(month))}>
            <Ornament month={month} />
            {monthName(month)}
          </li>
        ))}
      </ul>
    </section>
  );
}
