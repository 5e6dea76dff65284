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

export function Habits({ habits, graded }: { habits: Habit[]; graded: number }) {
  if (!graded) return null;
  return (
    <section class="panel">
      <div>
        <h2>{t("What costs you most")}</h2>
        <p class="aside">
          {t(["From {count} game of this period", "From {count} games of this period"], {
            count: graded,
          })}
        </p>
      </div>
      {habits.length ? (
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
      ) : (
        <p>{t("No kind of mistake has cost you a move.")}</p>
      )}
    </section>
  );
}
