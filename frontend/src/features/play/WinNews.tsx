import { Flame, type LucideIcon, Medal, Timer } from "lucide-preact";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import { wayOf } from "../../ways/registry";
import { type Phrase, phrase, t } from "../../words/messages";
import { labelWithCells, withCells } from "../results/cells";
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

function streakWords({ streak, longestStreak: longest, isLongestStreak }: Bests, cells: number) {
  const name = withCells(phrase("win streak"), cells);
  if (isLongestStreak) return t("{name}: {streak}, your longest", { name, streak });
  return longest > streak
    ? t("{name}: {streak} (your longest is {longest})", { name, streak, longest })
    : t("{name}: {streak}", { name, streak });
}

function OwnStreak({ game, words }: { game: Game; words: Phrase }) {
  const count = useStreak(game);
  return count ? <Line icon={Flame} text={t(words, { count })} /> : null;
}

/** Tells the streak and any personal best of a saved win. */
export function WinNews({ game, bests }: { game: Game; bests: Bests | null }) {
  const cells = cellCount(game);
  const { streak } = wayOf(game);
  return (
    <ul class="win-news" aria-live="polite">
      {streak && <OwnStreak game={game} words={streak.afterWin} />}
      {bests?.isFirstWin && (
        <Line icon={Medal} text={labelWithCells(phrase("Your first win"), cells)} isBest />
      )}
      {bests && !bests.isFirstWin && (!streak || bests.isLongestStreak) && (
        <Line icon={Flame} text={streakWords(bests, cells)} isBest={bests.isLongestStreak} />
      )}
      {bests?.isFastest && (
        <Line icon={Timer} text={labelWithCells(phrase("Your fastest win"), cells)} isBest />
      )}
    </ul>
  );
}
