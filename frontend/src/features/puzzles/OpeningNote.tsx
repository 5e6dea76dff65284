import { ProblemNote, Waiting } from "../../ui/Loaded";
import type { Opening } from "./attempts";

/** Why the next table has not come. */
export function OpeningNote({ of: { isMining, problem } }: { of: Opening }) {
  return isMining ? <Waiting>Making new puzzles…</Waiting> : <ProblemNote problem={problem} />;
}
