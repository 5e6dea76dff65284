import type { Shapes } from "../../net/types";
import { ColumnHeadings } from "../../ui/ColumnHeadings";
import { clock, numeral, percent } from "../../ui/format";
import { levelName } from "../../words/games";
import { t } from "../../words/messages";
import "./profile.css";

export function Records({ levels }: { levels: Shapes["LevelRecord"][] }) {
  return (
    <>
      <table class="records" aria-label={t("Records by level")}>
        <ColumnHeadings
          of={[t("Level"), t("Played"), t("Won", { context: "how many" }), t("Best time")]}
        />
        <tbody>
          {levels.map(({ level, played, won, best_ms }) => (
            <tr key={level}>
              <th scope="row">{levelName(level)}</th>
              <td>{numeral(played)}</td>
              <td>{played ? percent(won / played) : "–"}</td>
              <td>{best_ms === null ? "–" : clock(best_ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t("A best time had no help, and was the first try of its deal.")}</p>
    </>
  );
}
