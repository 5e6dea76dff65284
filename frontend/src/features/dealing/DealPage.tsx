import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Problem } from "../../net/api";
import type { Game } from "../../net/types";
import { cellCount, USUAL_CELLS } from "../../rules/piles";
import { dealId } from "../../ui/format";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { t } from "../../words/messages";
import { cellsIn } from "../results/deal";
import { useDealer } from "./useDealer";

export function DealPage({ id }: { id: string }) {
  const cells = cellsIn(useLocation().query, USUAL_CELLS);
  if (cells === null) {
    const problem = new Problem({ code: "bad_deal", detail: t("A deal has from 0 to 4 cells.") });
    return <LoadedScreen from={{ problem, reload() {} }}>{() => null}</LoadedScreen>;
  }
  return <DealLink key={`${id} ${cells}`} deal={dealId(id, false) ?? id} cells={cells} />;
}

function DealLink({ deal, cells }: { deal: string; cells: number }) {
  const { start, problem } = useDealer();
  // Opening a friend's link a second time goes back to the game that the first began.
  const resumes = (game: Game) => game.deal === deal && cellCount(game) === cells;
  const open = () => start({ deal, cells }, { resumes, redirects: true });
  useEffect(() => void open(), []);
  return problem ? (
    <LoadedScreen from={{ problem, reload: open }}>{() => null}</LoadedScreen>
  ) : null;
}
