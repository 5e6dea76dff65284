import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { analysisAddress, type Given } from "./address";
import { type Reading, read } from "./asking";
import { solutionText } from "./drafts";
import { TextField } from "./TextField";

export function PasteSolution({ given, onClose }: { given: Given; onClose(): void }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const [broken, setBroken] = useState<Reading>();
  const solution = solutionText.value ?? "";
  const replay = ({ line }: Reading, at = 0) => {
    onClose();
    route(analysisAddress(given, line, at));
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
  // Most published solutions are, and on other cards they fail within a few moves.
  const mayBeMicrosofts = /^\d+$/.test(given.deal ?? "") && (broken?.line.length ?? 0) < 10;
  return (
    <Dialog title="Paste a solution" onClose={onClose}>
      <form onSubmit={submit}>
        <TextField
          label="Moves, from the start"
          example="3a 32 7b 3c 37 37 b7 8b 87 48"
          rows={5}
          value={solution}
          onChange={(text) => solutionText.set(text)}
        />
        <ProblemNote problem={problem} />
        {broken?.unplayable && (
          <p class="note bad" role="alert">
            Move {broken.unplayable.number}: {broken.unplayable.detail}
            {broken.whole_runs && " Moves into an empty column were read as whole runs."}
            {mayBeMicrosofts &&
              ` If it is for Microsoft’s deal ${given.deal}, analyse ms-${given.deal} instead.`}
          </p>
        )}
        <button type="submit" aria-disabled={busy}>
          Replay it
        </button>
        {broken && broken.line.length > 0 && (
          <Button
            icon={Play}
            label={`Show the ${count(broken.line.length, "move")} before that`}
            onClick={() => replay(broken, broken.line.length)}
          />
        )}
      </form>
    </Dialog>
  );
}
