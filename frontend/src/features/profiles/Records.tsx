import type { Shapes } from "../../net/types";
import { capital, clock, numeral, percent } from "../../ui/format";

export function Records({ levels }: { levels: Shapes["LevelRecord"][] }) {
  return (
    <section class="panel">
      <h2>Records by level</h2>
      <table class="records">
        <thead>
          <tr>
            {["Level", "Played", "Won", "Best time"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ level, played, won, best_ms }) => (
            <tr key={level}>
              <th scope="row">{capital(level)}</th>
              <td>{numeral(played)}</td>
              <td>{played ? percent(won / played) : "–"}</td>
              <td>{best_ms === null ? "–" : clock(best_ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">A best time had no help, and was the first try of its deal.</p>
    </section>
  );
}
