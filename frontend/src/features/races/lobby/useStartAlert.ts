import { useEffect } from "preact/hooks";
import { LiveSocket } from "../../../net/socket";
import type { Shapes } from "../../../net/types";
import { t } from "../../../words/messages";
import { sound } from "../../play/sound";
import type { Race } from "../race";

/** A host who is out of sight for long must give way, and a socket would say that they are here. */
const waits = ({ you, scheduled }: Race): boolean => Boolean(you && (scheduled || !you.is_host));

/**
 * A hidden page stops following its race, so this listens for the countdown and says so in the
 * tab's title. It then hangs up: whoever is connected at the start is dealt a game, and may lose it.
 */
export function useStartAlert(race: Race): void {
  const isWaiting = waits(race);
  useEffect(() => {
    if (!isWaiting) return;
    let socket: LiveSocket<Shapes["LiveRace"]> | undefined;
    const hangUp = () => socket?.close();
    const hear = (frame: Shapes["LiveRace"]) => {
      if (frame.type !== "race" || (frame.state === "lobby" && waits(frame))) return;
      hangUp();
      if (frame.state === "lobby" || !frame.you) return;
      document.title = t("Your race is starting!");
      sound("win");
    };
    const listenIfHidden = () => {
      hangUp();
      if (document.hidden) socket = new LiveSocket(`races/${race.id}/`, hear, hangUp);
    };
    listenIfHidden();
    document.addEventListener("visibilitychange", listenIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", listenIfHidden);
      hangUp();
    };
  }, [isWaiting]);
}
