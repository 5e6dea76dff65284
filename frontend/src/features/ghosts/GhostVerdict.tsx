import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { clock } from "../../ui/format";
import { fetchGhost, type GhostChoice } from "./ghostChoice";
import { verdictOf } from "./verdict";

/** For a win that the server has, since its clock may be the one that counts. */
export function GhostVerdict({ game, choice }: { game: Game; choice: GhostChoice }) {
  const ghost = useLive({ read: () => fetchGhost(game, choice) }, [choice]).data;
  if (!ghost) return null;
  return (
    <p class="note" role="status">
      <strong>{verdictOf(game.elapsed_ms, ghost.elapsed_ms, game.assisted)}</strong>
      <span class="aside">
        You {clock(game.elapsed_ms)} · <bdi>{ghost.name}</bdi> {clock(ghost.elapsed_ms)}
      </span>
    </p>
  );
}
