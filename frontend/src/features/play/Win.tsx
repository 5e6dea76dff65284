import { fetchDay } from "../../net/daily";
import { me } from "../../net/me";
import { useLoad } from "../../net/useLoad";
import { wayOf } from "../../ways/registry";
import { useBests } from "./bests";
import { Ending } from "./Ending";
import { WinPanel, type WinProps } from "./WinPanel";

export function Win({ isNew, ...props }: WinProps & { isNew: boolean }) {
  const { game, isWon } = props.session;
  // These are read meanwhile, so that the panel does not grow under a finger.
  const bests = useBests(game);
  const asksForDay = !wayOf(game).Result && game.terms.in_statistics && !me.value.is_guest;
  const today = useLoad(async () => (asksForDay ? fetchDay("today") : null), []).data;
  // A guest is led to the daily once, since it takes an account.
  const offersDaily = me.value.is_guest ? Boolean(bests?.isFirstWin) : today?.attempt === null;
  return (
    <Ending isWon={isWon.value} isNew={isNew}>
      {(close) => <WinPanel {...props} bests={bests} offersDaily={offersDaily} onClose={close} />}
    </Ending>
  );
}
