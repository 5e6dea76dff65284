import type { Game } from "../../net/types";

/** What giving up these games does to a win streak, which is null if it is not known. */
export function StreakCost({ streak, games }: { streak: number | null; games: Game[] }) {
  const counted = games.filter((game) => game.terms.in_statistics);
  if (streak === 0 || !counted.length) return null;
  // Only a deal that is proved winnable has a level, and an unwinnable one counts in no figure.
  const isSure = counted.some((game) => game.level);
  return (
    <p>
      <strong>This ends {streak ? `your win streak of ${streak}` : "any win streak"}</strong>
      {isSure ? "." : ", unless the deal proves unwinnable."}
    </p>
  );
}
