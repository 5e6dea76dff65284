import { useEffect } from "preact/hooks";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/messages";
import { useOpening } from "./attempts";
import { OpeningNote } from "./OpeningNote";

/** This page leads to a table: the next puzzle's, or the open one's. */
export function NextPuzzle() {
  const opening = useOpening();
  const { next, problem, isMining } = opening;
  useTitle(t("Puzzles"));
  useEffect(() => void next(), []);
  if (isMining) {
    return (
      <main class="page narrow loading-screen">
        <h1 class="unseen">{t("Puzzles")}</h1>
        <div class="panel">
          <OpeningNote of={opening} />
        </div>
        <a class="button" href="/puzzles">
          {t("Your puzzles")}
        </a>
      </main>
    );
  }
  return <LoadedScreen from={{ problem, reload: next }}>{() => null}</LoadedScreen>;
}
