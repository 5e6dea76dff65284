import { Ghost } from "lucide-preact";
import { DECK_SIZE } from "../rules/cards";
import { cardsHome } from "../rules/piles";
import { clock } from "../ui/format";
import { useLoad } from "../ui/useAsync";
import { useTicks } from "../ui/useTicks";
import { fetchGhost, type Race } from "./race";
import type { Sitting } from "./sitting";

export function GhostBar({ sitting, race }: { sitting: Sitting; race: Race }) {
  const { data: ghost, problem } = useLoad(() => fetchGhost(sitting.link.game.value, race), [race]);
  useTicks(500);
  const now = sitting.elapsed();
  const theirs = ghost?.home.findLast(({ at }) => at <= now)?.cards ?? 0;
  const own = cardsHome(sitting.step.value.position);
  const share = (cards: number) => ({ width: `${(100 * cards) / DECK_SIZE}%` });
  return (
    <div class="ghost-bar">
      <Ghost size={16} />
      <bdi>{ghost?.name ?? (problem ? "The ghost has left" : "")}</bdi>
      <span class="lanes" aria-hidden="true">
        <span class="theirs" style={share(theirs)} />
        <span class="own" style={share(own)} />
      </span>
      <span>
        {ghost && theirs === DECK_SIZE ? `won in ${clock(ghost.elapsed_ms)}` : `${theirs} home`},
        you {own}
      </span>
    </div>
  );
}
