import { useRef, useState } from "preact/hooks";
import { t } from "../words/messages";
import type { Problem } from "./Loaded";

export function problemOf(error: unknown): Problem {
  if (error instanceof Error && "isPassing" in error) return error as Problem;
  reportError(error);
  return { message: t("Something went wrong. Reload the page."), isPassing: false };
}

/** Runs a button's requests one at a time, and keeps the problem if one fails. */
export function useAction() {
  const [state, setState] = useState<{ busy?: boolean; problem?: Problem }>({});
  const isRunning = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      setState({ problem: problemOf(error) });
    } finally {
      isRunning.current = false;
    }
  };
  return { ...state, run };
}
