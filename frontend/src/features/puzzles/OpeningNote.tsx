import { ProblemNote, Waiting } from "../../ui/Loaded";
import { t } from "../../words/messages";
import type { Opening } from "./attempts";

/** Says why the next table has not come. */
export function OpeningNote({ of: { isMining, problem } }: { of: Opening }) {
  return isMining ? (
    <Waiting>{t("Making new puzzles…")}</Waiting>
  ) : (
    <ProblemNote problem={problem} />
  );
}
