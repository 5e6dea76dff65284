import { useRef, useState } from "preact/hooks";
import type { Problem } from "./Loaded";
import { problemOf } from "./useAction";

/**
 * Shows each change at once, and sends it after the one before it. When none is left to send, what
 * the server last answered is shown, so a change that failed is taken back.
 */
export function useSavedInTurn<Values extends object>(loaded: Values) {
  const [shown, setShown] = useState(loaded);
  const [problem, setProblem] = useState<Problem>();
  const saving = useRef({ saved: loaded, left: 0, last: Promise.resolve() }).current;
  const save = (changes: Partial<Values>, send: () => Promise<Values>) => {
    setProblem(undefined);
    setShown((old) => ({ ...old, ...changes }));
    const takeTurn = async () => {
      try {
        saving.saved = await send();
      } catch (error) {
        setProblem(problemOf(error));
      }
      if (--saving.left === 0) setShown({ ...saving.saved });
    };
    // The first goes within the tap itself, or a browser would not ask for its permission.
    saving.last = saving.left++ ? saving.last.then(takeTurn) : takeTurn();
  };
  return { shown, problem, save };
}
