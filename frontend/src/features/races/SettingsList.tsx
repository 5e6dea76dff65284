import { t } from "../../words/messages";
import type { Race } from "./race";
import { settingLabels } from "./words";
import "./races.css";

export function SettingsList({ race }: { race: Race }) {
  return (
    <ul class="race-settings" aria-label={t("Settings")}>
      {settingLabels(race).map((label) => (
        <li key={label}>{label}</li>
      ))}
    </ul>
  );
}
