import { useEffect, useState } from "preact/hooks";
import { asProblem, type Problem } from "./api";

/** Reads once, and again when `inputs` change. `useLive` is for what can go out of date. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]) {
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
  const { data, problem } = state.key === key ? state : {};
  return { data, problem, reload };
}
