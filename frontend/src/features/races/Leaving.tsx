import { useLocation } from "preact-iso";
import type { GameSession } from "../../session/GameSession";
import { Confirm } from "../../ui/Confirm";
import { sentences, t } from "../../words/messages";
import { leaveRace } from "./entering";
import type { Race, RaceProps } from "./race";

interface Props extends RaceProps {
  /** Only someone who holds cards has one. */
  session?: GameSession;
  onClose(): void;
}

function costOf({ you, size, scheduled }: Race): string {
  if (size === 1 && !scheduled) return t("Nobody else is here, so the lobby closes.");
  return sentences(
    you?.is_host && size > 1 && t("Another player becomes the host."),
    t("You can come back by the same link, while the race can be joined."),
  );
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
  const title = race.scheduled && !session ? t("Leave the tournament?") : t("Leave the race?");
  return (
    <Confirm title={title} yes={t("Leave")} no={t("Stay")} onYes={leave} onClose={onClose}>
      <p>
        {session
          ? t("You resign this deal and play no more. What you have won so far stands.")
          : costOf(race)}
      </p>
    </Confirm>
  );
}
