import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Streaks } from "../../net/games";
import type { Game } from "../../net/types";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { count, gameTitle } from "../../ui/format";
import { Waiting } from "../../ui/Loaded";
import { StreakCost } from "../results/StreakCost";
import "./dealing.css";

/** Most deals come sooner than this, and a dialog would only flash. */
const SLOW_MS = 400;

interface Question {
  /** The last played first. */
  games: [Game, ...Game[]];
  /** Null with no server to tell them. */
  streaks: Streaks | null;
  answer(leave: boolean): void;
}

/** How far `useDealer` has got with a new deal. */
export const stage = signal<Question | "waiting" | null>(null);

function LeaveQuestion({ games, streaks, answer }: Question) {
  const [last, ...others] = games;
  return (
    <Confirm
      title={`Leave ${gameTitle(last).toLowerCase()}?`}
      yes="Leave it"
      no="Keep it"
      onYes={() => void answer(true)}
      onClose={() => answer(false)}
    >
      <p>
        You are {count(last.moves, "move")} in.{" "}
        {others.length
          ? `A new deal leaves it and ${count(others.length, "other game")} unfinished. You can resume them from History.`
          : "A new deal leaves it unfinished. You can resume it from History."}
      </p>
      <StreakCost streaks={streaks} games={games} />
    </Confirm>
  );
}

/** Modal even before it shows, so that no play goes on in a game that is being left. */
function Dealing() {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title="Dealing…" class={isSlow ? "dealing slow" : "dealing"}>
      <Waiting>The cards are on their way.</Waiting>
    </Dialog>
  );
}

/** Drawn once, above every page. */
export function DealerDialog() {
  if (!stage.value) return null;
  return stage.value === "waiting" ? <Dealing /> : <LeaveQuestion {...stage.value} />;
}
