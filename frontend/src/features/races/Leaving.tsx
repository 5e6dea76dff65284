import { useLocation } from "preact-iso";
import type { GameSession } from "../../session/GameSession";
import { Confirm } from "../../ui/Confirm";
import { leaveRace } from "./entering";
import type { Race, RaceProps } from "./race";

interface Props extends RaceProps {
  /** Of someone who holds cards. */
  session?: GameSession;
  onClose(): void;
}

function costOf({ you, size, scheduled }: Race): string {
  if (size === 1 && !scheduled) return "Nobody else is here, so the lobby closes.";
  const heir = you?.is_host && size > 1 ? "Another player becomes the host. " : "";
  return `${heir}You can come back by the same link, while the race can be joined.`;
}

export function Leaving({ race, reload, session, onClose }: Props) {
  const { route } = useLocation();
  const leave = async () => {
    await session?.flush();
    await leaveRace(race.id);
    if (!session) return route("/races");
    session.refresh();
    reload();
  };
  const title = `Leave the ${race.scheduled && !session ? "tournament" : "race"}?`;
  return (
    <Confirm title={title} yes="Leave" no="Stay" onYes={leave} onClose={onClose}>
      <p>
        {session
          ? "You resign this deal and play no more. What you have won so far stands."
          : costOf(race)}
      </p>
    </Confirm>
  );
}
