import { useEffect, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../net/api";

export interface Loading<T> {
  data?: T;
  problem?: Problem;
  /** Keeps showing what there is until the new answer comes. */
  reload(): void;
}

export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loading<T> {
  const key = JSON.stringify(inputs);
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ key?: string; data?: T; problem?: Problem }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setState({ key, data }),
      (error) =>
        isWanted &&
        setState((old) => ({ ...(old.key === key && old), key, problem: asProblem(error) })),
    );
    return () => {
      isWanted = false;
    };
  }, [key, round]);
  const reload = () => {
    setState((old) => ({ ...old, problem: undefined }));
    setRound((old) => old + 1);
  };
  return { ...(state.key === key && state), reload };
}

/** For a button that asks the server: one request at a time, and its problem if it fails. */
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
      setState({ problem: asProblem(error) });
    } finally {
      isRunning.current = false;
    }
  };
  return { ...state, run };
}
