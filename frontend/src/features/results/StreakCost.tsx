import type { Streaks } from "../../net/games";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { withCells } from "../../ui/format";

/** What giving up these games does to their win streaks, which are null if they are not known. */
export function StreakCost({ streaks, games }: { streaks: Streaks | null; games: Game[] }) {
  const counted = games.filter((game) => game.terms.in_statistics);
  const costs = [...new Set(counted.map(cellCount))].map((cells) => {
    const streak = streaks?.get(cells);
    if (streak === 0) return null;
    // Only a deal that is proved winnable has a level, and an unwinnable one counts in no figure.
    const isSure = counted.some((game) => cellCount(game) === cells && game.level);
    return (
      <p key={cells}>
        <strong>
          This ends {streak ? `your win streak of ${streak}` : "any win streak"}
          {withCells(cells)}
        </strong>
        {isSure ? "." : ", unless the deal proves unwinnable."}
      </p>
    );
  });
  return <>{costs}</>;
}
