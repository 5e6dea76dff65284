import { useEffect } from "preact/hooks";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { useOpening } from "./attempts";

/** An address that leads to a table: the next puzzle's, or the open one's. */
export function NextPuzzle() {
  const { next, problem } = useOpening();
  useTitle("Puzzles");
  useEffect(() => void next(), []);
  return <LoadedScreen from={{ problem, reload: next }}>{() => null}</LoadedScreen>;
}
