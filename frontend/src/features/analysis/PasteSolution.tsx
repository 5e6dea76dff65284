import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { analysisAddress, type Given } from "./address";
import { type Reading, read } from "./asking";
import { pastedSolution, solutionText } from "./drafts";
import { PassedOver, Unplayable } from "./ReadingNotes";
import { TextField } from "./TextField";

export function PasteSolution({ given, onClose }: { given: Given; onClose(): void }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const [broken, setBroken] = useState<Reading>();
  const solution = solutionText.value ?? "";
  const replay = (reading: Reading, at = 0) => {
    pastedSolution.value = reading;
    onClose();
    route(analysisAddress(given, reading.line, at));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    setBroken(undefined);
    run(async () => {
      const reading = await read({ ...given, solution });
      if (reading.unplayable) setBroken(reading);
      else replay(reading);
    });
  };
  // Most published solutions are for Microsoft's deals, and on ours they fail within a few moves.
  const mayBeMicrosofts = /^\d+$/.test(given.deal ?? "") && (broken?.line.length ?? 0) < 10;
  const advice = t("If it is for Microsoft’s deal {deal}, analyse ms-{deal} instead.", {
    deal: given.deal ?? "",
  });
  return (
    <Dialog title={t("Paste a solution")} onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          label={t("Moves, from the start")}
          example="3a 32 7b 3c 37 37 b7 8b 87 48"
          rows={5}
          value={solution}
          onChange={(text) => solutionText.set(text)}
        />
        <ProblemNote problem={problem} />
        {broken && <Unplayable reading={broken} advice={mayBeMicrosofts ? advice : undefined} />}
        {broken && <PassedOver reading={broken} />}
        <button type="submit" aria-disabled={busy}>
          {t("Replay it")}
        </button>
        {broken && broken.line.length > 0 && (
          <Button
            icon={Play}
            label={t(["Show the {count} move before that", "Show the {count} moves before that"], {
              count: broken.line.length,
            })}
            onClick={() => replay(broken, broken.line.length)}
          />
        )}
      </form>
    </Dialog>
  );
}
