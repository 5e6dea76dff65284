import { Flame, Gauge } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { hasUsualCells } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import { wayOf } from "../../ways/registry";
import { levelName } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { useStreak } from "./useStreak";

/** A deal that is new here gets its level a moment after it is dealt, or later on a busy day. */
const STUDY_MS = [2500, 10_000, 40_000];

export function GameFacts({ session }: { session: GameSession }) {
  const { game } = session;
  useEffect(() => {
    if (game.level || !game.terms.in_statistics || !hasUsualCells(game.start)) return;
    const timers = STUDY_MS.map((ms) => setTimeout(() => session.refresh(), ms));
    return () => timers.forEach(clearTimeout);
  }, [game.level]);
  const streak = useStreak(game) ?? 0;
  return (
    <ul class="game-facts">
      {game.level && (
        <li title={t("The level, by a solver’s estimate")}>
          <Gauge /> <span class="unseen">{t("Level:")} </span>
          {levelName(game.level)}
        </li>
      )}
      {streak > 1 && (
        <li>
          <Flame />{" "}
          {t(wayOf(game).streak?.label ?? phrase("Win streak {count}"), { count: streak })}
        </li>
      )}
    </ul>
  );
}
