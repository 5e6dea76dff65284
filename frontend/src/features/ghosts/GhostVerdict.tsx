import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { t } from "../../words/messages";
import { fetchGhost, type GhostChoice } from "./ghostChoice";
import { timeOf, verdictOf } from "./verdict";

/** The win must have reached the server, since its clock may be the one that counts. */
export function GhostVerdict({ game, choice }: { game: Game; choice: GhostChoice }) {
  const ghost = useLive({ read: () => fetchGhost(game, choice) }, [choice]).data;
  if (!ghost) return null;
  return (
    <p class="note" role="status">
      <strong>{verdictOf(game, ghost)}</strong>
      <span class="aside">
        {t("You {time}", { time: timeOf(game) })} · <bdi>{ghost.name}</bdi> {timeOf(ghost)}
      </span>
    </p>
  );
}
