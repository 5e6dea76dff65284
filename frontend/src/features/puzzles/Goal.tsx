import { stepAt } from "../../rules/log";
import { cardsHome } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import type { Loading } from "../../ui/Loaded";
import type { Attempt } from "./attempts";
import { goalOf, KINDS } from "./words";

interface Props {
  attempt: Attempt;
  session: GameSession;
  /** Of the result, once there is one. */
  loading: Loading<unknown>;
}

/** What the puzzle asks, and how much of it is done. */
export function Goal({ attempt, session, loading }: Props) {
  const step = session.step.value;
  const sentHome = cardsHome(step.position) - cardsHome(stepAt(step, 0).position);
  const done = Math.min(attempt.kind === "finish" ? step.depth : sentHome, attempt.goal);
  if (loading.problem) {
    return (
      <div class="puzzle-strip">
        <p role="alert">Your result could not be read.</p>
        <button type="button" onClick={loading.reload}>
          Try again
        </button>
      </div>
    );
  }
  return (
    <div class="puzzle-strip">
      <h2 ref={announce} tabIndex={-1} aria-describedby="puzzle-rule">
        {goalOf(attempt)}
      </h2>
      <p role="status">
        {done} of {attempt.goal}
        <span class="unseen">{attempt.kind === "finish" ? " moves made" : " cards home"}</span>
      </p>
    </div>
  );
}

/** How a move is judged, or why none is being judged. */
export function Rule({ attempt, session }: Omit<Props, "loading">) {
  const isCutOff = session.unsent && session.trouble?.isPassing;
  return (
    <p id="puzzle-rule" class="puzzle-rule" aria-live="polite">
      {isCutOff ? "Your moves will be judged when you are back online." : KINDS[attempt.kind].rule}
    </p>
  );
}

/** A screen reader starts each puzzle at its goal, and the table is the next stop. */
const announce = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });
