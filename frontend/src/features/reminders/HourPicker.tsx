import { locale, t } from "../../words/messages";
import "./reminders.css";

const HOUR = new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" });

export const hourName = (hour: number): string => HOUR.format(hour * 3_600_000);

export function HourPicker({ hour, onChange }: { hour: number; onChange(hour: number): void }) {
  return (
    <span class="field hour">
      <select
        aria-label={t("Hour of the reminder")}
        value={hour}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {Array.from({ length: 24 }, (_, each) => (
          <option key={each} value={each}>
            {hourName(each)}
          </option>
        ))}
      </select>
    </span>
  );
}
