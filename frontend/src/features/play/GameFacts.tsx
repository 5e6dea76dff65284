import { Flame, Gauge } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { hasUsualCells } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import { capital, numeral } from "../../ui/format";
import { useStreak } from "./useStreak";

const STREAK_NAMES = { daily: "Daily streak", win: "Win streak" };

/** A deal that is new here gets its level a moment after it is dealt, or later on a busy day. */
const STUDY_MS = [2500, 10_000, 40_000];

export function GameFacts({ session }: { session: GameSession }) {
  const { game } = session;
  useEffect(() => {
    if (game.level || !game.terms.in_statistics || !hasUsualCells(game.start)) return;
    const timers = STUDY_MS.map((ms) => setTimeout(() => session.refresh(), ms));
    return () => timers.forEach(clearTimeout);
  }, [game.level]);
  const streak = useStreak(game);
  return (
    <ul class="game-facts">
      {game.level && (
        <li title="The level, by a solver’s estimate">
          <Gauge /> <span class="unseen">Level: </span>
          {capital(game.level)}
        </li>
      )}
      {streak?.length !== undefined && (
        <li>
          <Flame /> {STREAK_NAMES[streak.kind]} {numeral(streak.length)}
        </li>
      )}
    </ul>
  );
}
