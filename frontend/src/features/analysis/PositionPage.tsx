import { useLocation } from "preact-iso";
import { Problem } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { firstStep, stepsThrough } from "../../rules/log";
import { IllegalMove } from "../../rules/moves";
import { ProblemNote } from "../../ui/Loaded";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { sentences, t } from "../../words/messages";
import { explain } from "../../words/refusals";
import { AnalysisView } from "./AnalysisView";
import { analysisAddress, readAddress } from "./address";
import { read } from "./asking";

export function PositionPage() {
  const { query } = useLocation();
  const { given, moves, at } = readAddress(query);
  const found = useLoad(async () => {
    const { start } = await read(given);
    try {
      return stepsThrough(firstStep(start), moves);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      const detail = sentences(
        t("This link has a move that cannot be played."),
        explain(error.refusal),
      );
      throw new Problem({ code: "illegal_move", detail });
    }
  }, [given, moves]);
  useTitle(t("Analysis"));
  if (found.problem?.isPassing === false) {
    return (
      <main class="page narrow loading-screen">
        <section class="panel">
          <h1>{t("No analysis")}</h1>
          <ProblemNote problem={found.problem} />
          <a class="button" href="/analysis">
            {t("Give another position")}
          </a>
        </section>
      </main>
    );
  }
  return (
    <LoadedScreen from={found}>
      {(steps) => (
        <AnalysisView key={analysisAddress(given, moves)} given={given} steps={steps} at={at} />
      )}
    </LoadedScreen>
  );
}
