import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Streaks } from "../../net/games";
import type { Game } from "../../net/types";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Waiting } from "../../ui/Loaded";
import { wayOf } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { sentences, t } from "../../words/messages";
import { StreakCost } from "../results/StreakCost";
import "./dealing.css";

/** Most deals come sooner than this, and a dialog would only flash. */
const SLOW_MS = 400;

interface Leaving {
  /** The last played comes first. */
  games: [Game, ...Game[]];
  /** They are null when there is no server to tell them. */
  streaks: Streaks | null;
  answer(leave: boolean): void;
}

/** Says how far `useDealer` has got with a new deal. */
export const stage = signal<Leaving | "waiting" | null>(null);

function LeaveQuestion({ games, streaks, answer }: Leaving) {
  const [last, ...others] = games;
  return (
    <Confirm
      title={t("Leave {game}?", { game: wayOf(last).title(last) })}
      yes={t("Leave it")}
      no={t("Keep it")}
      onYes={() => void answer(true)}
      onClose={() => answer(false)}
    >
      <p>
        {sentences(
          t("You are {moves} in.", { moves: moveCount(last.moves) }),
          others.length
            ? t(
                [
                  "A new deal leaves it and {count} other game unfinished. You can resume them from History.",
                  "A new deal leaves it and {count} other games unfinished. You can resume them from History.",
                ],
                { count: others.length },
              )
            : t("A new deal leaves it unfinished. You can resume it from History."),
        )}
      </p>
      <StreakCost streaks={streaks} games={games} />
    </Confirm>
  );
}

/** It is modal even before it shows, so that no play goes on in a game that is being left. */
function Dealing() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title={t("Dealing…")} class={isSlow ? "dealing slow" : "dealing"}>
      <Waiting>{t("The cards are on their way.")}</Waiting>
    </Dialog>
  );
}

/** The app draws this once, above every page. */
export function DealerDialog() {
  if (!stage.value) return null;
  return stage.value === "waiting" ? <Dealing /> : <LeaveQuestion {...stage.value} />;
}
