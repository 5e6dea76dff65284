/** A deal's ending shows only for a moment, since the next one's clock is already running. */

import { useEffect, useState } from "preact/hooks";
import type { GameSession } from "../../../session/GameSession";
import { prefersReducedMotion } from "../../../table/animator";
import { clock } from "../../../ui/format";
import { t } from "../../../words/messages";
import { Celebration } from "../../play/Celebration";
import { sound } from "../../play/sound";
import { msUntil, type Race, type RaceProps } from "../race";
import { lossText } from "../words";

const BETWEEN_DEALS_MS = 1000;
const AFTER_THE_LAST_MS = 2000;
/** A frame should have come by now. */
const ASK_EVERY_MS = 2500;

const isPast = ({ state, you, game }: Race, session: GameSession): boolean =>
  state === "finished" || Boolean(you?.done) || game?.id !== session.game.id;

/** The race can hear of a deal's end before the table does, if the game's socket is down. */
export function EndWatch({ race, session }: { race: Race; session: GameSession }) {
  useEffect(() => {
    if (isPast(race, session) && !session.hasEnded.peek()) session.refresh();
  }, [race]);
  return null;
}

interface Props extends RaceProps {
  session: GameSession;
  isLast: boolean;
  onLeave(): void;
}

export function DealEnding({ race, reload, session, isLast, onLeave }: Props) {
  const isWon = session.isWon.value;
  const [isOutOfTime] = useState(() => !isWon && msUntil(race.ends_at) <= 0);
  const [isCelebrated] = useState(() => isWon && isLast && !prefersReducedMotion());
  const [playedMs] = useState(() => session.elapsed());
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const asking = setInterval(reload, ASK_EVERY_MS);
    return () => clearInterval(asking);
  }, []);
  useEffect(() => {
    if (isCelebrated) return;
    if (isWon) sound("win");
    const pause = isLast || isOutOfTime ? AFTER_THE_LAST_MS : BETWEEN_DEALS_MS;
    const timer = setTimeout(() => setSeen(true), pause);
    return () => clearTimeout(timer);
  }, []);
  const hasMovedOn = isPast(race, session);
  useEffect(() => {
    if (isSeen && hasMovedOn) onLeave();
  }, [isSeen, hasMovedOn]);

  if (isCelebrated && !isSeen) return <Celebration isRunning onEnd={() => setSeen(true)} />;
  const wasEnded = session.game.timed_out && !isOutOfTime;
  const loss = wasEnded
    ? t("The race ended while you were away")
    : lossText(session.step.value.position);
  const heading = isOutOfTime ? t("Time is up") : loss;
  const next =
    race.you?.done || isLast || isOutOfTime || wasEnded
      ? t("To the standings…")
      : t("Here comes the next deal…");
  return (
    <div class="deal-ending">
      <div class="panel" role="alert">
        <h2>{isWon ? t("Won in {time}", { time: clock(playedMs) }) : heading}</h2>
        <p>
          {session.trouble ? t("Your moves are kept, and go once the connection is back.") : next}
        </p>
      </div>
    </div>
  );
}
