import type { Shapes } from "../../net/types";
import { moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";

type Habit = Shapes["CostlyHabit"];

const MOST_SHOWN = 3;

function costOf({ games_lost, moves_lost }: Habit): string {
  const games = phrase(["{count} game", "{count} games"], { count: games_lost });
  const moves = moveCount(moves_lost);
  if (games_lost && moves_lost) return t("Cost {games} and {moves}", { games, moves });
  return t("Cost {amount}", { amount: games_lost ? games : moves });
}

export function Habits({ report }: { report: Shapes["ProgressReport"] }) {
  const { habits, graded, periods } = report;
  const left = periods.reduce((sum, period) => sum + period.left, 0);
  if (!habits.length && !left) return null;
  return (
    <section class="panel">
      <div>
        <h2>{t("What costs you most")}</h2>
        {habits.length > 0 && (
          <p class="aside">
            {t(["From {count} graded game", "From {count} graded games"], { count: graded })}
          </p>
        )}
      </div>
      {habits.length > 0 && (
        <ol class="habits">
          {habits.slice(0, MOST_SHOWN).map((habit) => (
            <li key={habit.mistake}>
              <strong>{habit.name}</strong> <span class="tag">{costOf(habit)}</span>
              <span class="aside">{habit.rule}</span>
              <p class="habit-links">
                <a href={`/replay/${habit.game}?review&at=${habit.seq}`}>{t("See it in a game")}</a>
                <a href={`/learn/${habit.lesson_name}`}>{t("Lesson")}</a>
                <a href={`/puzzles/next?theme=${habit.theme}`}>{t("Puzzles")}</a>
              </p>
            </li>
          ))}
        </ol>
      )}
      {left > 0 && (
        <p>
          <a href="/history?status=abandoned">
            {t(["You left {count} game unfinished.", "You left {count} games unfinished."], {
              count: left,
            })}
          </a>{" "}
          {t("A game’s mistakes count here once you win, resign or review it.")}
        </p>
      )}
    </section>
  );
}
