import { useEffect } from "preact/hooks";
import type { Game } from "../../net/types";
import { hasUsualCells } from "../../rules/piles";
import { dealId } from "../../ui/format";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useDealer } from "./useDealer";

export function DealPage({ id }: { id: string }) {
  return <DealLink key={id} deal={dealId(id, false) ?? id} />;
}

function DealLink({ deal }: { deal: string }) {
  const { start, problem } = useDealer();
  // Opening a friend's link a second time goes back to the game that the first began.
  const resumes = (game: Game) => game.deal === deal && hasUsualCells(game.start);
  const open = () => start({ deal }, { resumes, redirects: true });
  useEffect(() => void open(), []);
  return problem ? (
    <LoadedScreen from={{ problem, reload: open }}>{() => null}</LoadedScreen>
  ) : null;
}
