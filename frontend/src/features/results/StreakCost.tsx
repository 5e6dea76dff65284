import type { Streaks } from "../../net/games";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { phrase } from "../../words/messages";
import { rich } from "../../words/rich";
import { withCells } from "./cells";

/** Says what giving up these games does to their win streaks, which are null if not known. */
export function StreakCost({ streaks, games }: { streaks: Streaks | null; games: Game[] }) {
  const counted = games.filter((game) => game.terms.in_statistics);
  const costs = [...new Set(counted.map(cellCount))].map((cells) => {
    const streak = streaks?.get(cells);
    if (streak === 0) return null;
    // Only a deal that is proved winnable has a level, and an unwinnable one counts in no figure.
    const isSure = counted.some((game) => cellCount(game) === cells && game.level);
    const lost = withCells(
      streak ? phrase("your win streak of {streak}", { streak }) : phrase("any win streak"),
      cells,
    );
    const values = { streak: lost, strong: <strong /> };
    return (
      <p key={cells}>
        {isSure
          ? rich("{strong}This ends {streak}{/strong}.", values)
          : rich("{strong}This ends {streak}{/strong}, unless the deal proves unwinnable.", values)}
      </p>
    );
  });
  return <>{costs}</>;
}
