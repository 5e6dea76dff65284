import type { Game } from "../../net/types";

/** What giving up these games does to a win streak. */
export function StreakCost({ streak, games }: { streak: number; games: Game[] }) {
  const counted = games.filter((game) => game.terms.in_statistics);
  if (!streak || !counted.length) return null;
  // Only a deal that is proved winnable has a level, and an unwinnable one counts in no figure.
  const isSure = counted.some((game) => game.level);
  return (
    <p>
      <strong>This ends your win streak of {streak}</strong>
      {isSure ? "." : ", unless the deal proves unwinnable."}
    </p>
  );
}
