import { Flame, type LucideIcon, Medal, Timer } from "lucide-preact";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { count, withCells } from "../../ui/format";
import type { Bests } from "./bests";
import { useStreak } from "./useStreak";

function Line({ icon: Icon, text, isBest }: { icon: LucideIcon; text: string; isBest?: boolean }) {
  return (
    <li class={isBest ? "best" : undefined}>
      <Icon />
      {text}
    </li>
  );
}

function streakWords({ streak, longestStreak, isLongestStreak }: Bests, cells: string): string {
  if (isLongestStreak) return `Win streak${cells}: ${streak}, your longest`;
  return `Win streak${cells}: ${streak}${longestStreak > streak ? ` (your longest is ${longestStreak})` : ""}`;
}

function DailyStreak({ game }: { game: Game }) {
  const days = useStreak(game)?.length;
  return days ? <Line icon={Flame} text={`Daily streak: ${count(days, "day")}`} /> : null;
}

/** The streak and any personal best, for a saved win. */
export function WinNews({ game, bests }: { game: Game; bests: Bests | null }) {
  const cells = withCells(cellCount(game));
  return (
    <ul class="win-news" aria-live="polite">
      {game.daily && <DailyStreak game={game} />}
      {bests?.isFirstWin && <Line icon={Medal} text={`Your first win${cells}`} isBest />}
      {bests && !bests.isFirstWin && (!game.daily || bests.isLongestStreak) && (
        <Line icon={Flame} text={streakWords(bests, cells)} isBest={bests.isLongestStreak} />
      )}
      {bests?.isFastest && <Line icon={Timer} text={`Your fastest win${cells}`} isBest />}
    </ul>
  );
}
