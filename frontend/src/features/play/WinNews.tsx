import { Flame, type LucideIcon, Medal, Timer } from "lucide-preact";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { wayOf } from "../../ways/registry";
import { phrase, t } from "../../words/messages";
import { labelWithCells, withCells } from "../results/cells";
import type { Bests } from "./bests";

function Line({ icon: Icon, text, isBest }: { icon: LucideIcon; text: string; isBest?: boolean }) {
  return (
    <li class={isBest ? "best" : undefined}>
      <Icon />
      {text}
    </li>
  );
}

function streakWords({ streak, longestStreak: longest, isLongestStreak }: Bests, cells: number) {
  const name = withCells(phrase("win streak"), cells);
  if (isLongestStreak) return t("{name}: {streak}, your longest", { name, streak });
  return longest > streak
    ? t("{name}: {streak} (your longest is {longest})", { name, streak, longest })
    : t("{name}: {streak}", { name, streak });
}

/** Tells any personal best of a saved win, and its win streak unless the way keeps its own. */
export function WinNews({ game, bests }: { game: Game; bests: Bests }) {
  const cells = cellCount(game);
  return (
    <ul class="win-news" aria-live="polite">
      {bests.isFirstWin && (
        <Line icon={Medal} text={labelWithCells(phrase("Your first win"), cells)} isBest />
      )}
      {bests.streak > 1 && !wayOf(game).streak && (
        <Line icon={Flame} text={streakWords(bests, cells)} isBest={bests.isLongestStreak} />
      )}
      {bests.isFastest && !wayOf(game).hidesClock?.(game) && (
        <Line icon={Timer} text={labelWithCells(phrase("Your fastest win"), cells)} isBest />
      )}
    </ul>
  );
}
