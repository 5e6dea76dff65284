import { Ghost } from "lucide-preact";
import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { DECK_SIZE } from "../../rules/cards";
import { cardsHome, type Position } from "../../rules/piles";
import { clock } from "../../ui/format";
import { useTicks } from "../../ui/useTicks";
import { phrase, t } from "../../words/messages";
import { fetchGhost, type GhostChoice } from "./ghostChoice";
import "./ghost-bar.css";

interface Props {
  game: Game;
  choice: GhostChoice;
  position: Position;
  /** Returns what the player's timer shows. */
  elapsed: () => number;
}

export function GhostBar({ game, choice, position, elapsed }: Props) {
  const { data: ghost, problem } = useLive({ read: () => fetchGhost(game, choice) }, [choice]);
  const absence = problem?.isPassing ? t("Looking for the ghost…") : t("The ghost has left");
  useTicks(500);
  const now = elapsed();
  const theirs = ghost?.home.findLast(({ at }) => at <= now || game.final)?.cards ?? 0;
  const own = cardsHome(position);
  const hasWon = theirs === DECK_SIZE;
  const share = (cards: number) => ({ width: `${(100 * cards) / DECK_SIZE}%` });
  return (
    <div class="ghost-bar">
      <Ghost size={16} />
      <bdi>{ghost?.name ?? (problem && absence)}</bdi>
      <span class="lanes" aria-hidden="true">
        <span class="theirs" style={share(theirs)} />
        <span class="own" style={share(own)} />
      </span>
      <span>
        {String(
          phrase("{theirs}, {own}", {
            theirs:
              ghost && hasWon
                ? phrase("won in {time}", { time: clock(ghost.elapsed_ms) })
                : phrase("{count} home", { count: theirs }),
            own: game.final
              ? phrase("you resigned at {time}", { time: clock(now) })
              : phrase("you {count}", { count: own }),
          }),
        )}
      </span>
    </div>
  );
}
