import { stepAt } from "../../rules/log";
import { cardsHome } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import type { Loading } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import type { PuzzleAttempt } from "./attempts";
import { goalOf, PUZZLE_KINDS } from "./words";

interface Props {
  attempt: PuzzleAttempt;
  session: GameSession;
  /** This loads the result, once there is one. */
  loading: Loading<unknown>;
}

/** Says what the puzzle asks, and how much of it is done. */
export function Goal({ attempt, session, loading }: Props) {
  const step = session.step.value;
  const sentHome = cardsHome(step.position) - cardsHome(stepAt(step, 0).position);
  const { goal } = attempt;
  const done = Math.min(attempt.kind === "finish" ? step.depth : sentHome, goal);
  const unseen = <span class="unseen" />;
  if (loading.problem) {
    return (
      <div class="puzzle-strip">
        <p role="alert">{t("Your result could not be read.")}</p>
        <button type="button" onClick={loading.reload}>
          {t("Try again")}
        </button>
      </div>
    );
  }
  return (
    <div class="puzzle-strip">
      <h2 ref={announce} tabIndex={-1} aria-describedby="puzzle-rule">
        {t("{goal}", { goal: goalOf(attempt) })}
      </h2>
      <p role="status">
        {attempt.kind === "finish"
          ? rich("{done} of {goal}{unseen} moves made{/unseen}", { done, goal, unseen })
          : rich("{done} of {goal}{unseen} cards home{/unseen}", { done, goal, unseen })}
      </p>
    </div>
  );
}

/** Says how a move is judged, or why none is being judged. */
export function Rule({ attempt, session }: Omit<Props, "loading">) {
  const isCutOff = session.unsent && session.trouble?.isPassing;
  return (
    <p id="puzzle-rule" class="puzzle-rule" aria-live="polite">
      {isCutOff
        ? t("Your moves will be judged when you are back online.")
        : t(PUZZLE_KINDS[attempt.kind].rule)}
    </p>
  );
}

/** A screen reader starts each puzzle at its goal, and the table is the next stop. */
const announce = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });
