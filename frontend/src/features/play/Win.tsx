import { useBests } from "./bests";
import { Ending } from "./Ending";
import { WinPanel, type WinProps } from "./WinPanel";

export function Win({ isNew, ...props }: WinProps & { isNew: boolean }) {
  // Read meanwhile, so that the panel does not grow under a finger.
  const bests = useBests(props.session.game);
  return (
    <Ending isWon isNew={isNew}>
      {(close) => <WinPanel {...props} bests={bests} onClose={close} />}
    </Ending>
  );
}
