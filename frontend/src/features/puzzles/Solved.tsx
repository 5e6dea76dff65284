import { ArrowRight, Puzzle } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { useKeys } from "../../ui/useKeys";
import { type Attempt, useOpening } from "./attempts";
import { About, Outcome } from "./Outcome";

/** Closed, it leaves the cards to be looked at or played out. */
export function Solved({ attempt }: { attempt: Attempt }) {
  const [isOpen, setOpen] = useState(true);
  const { next, busy, problem, isDrilling } = useOpening();
  const label = isDrilling ? "Next mistake" : "Next puzzle";
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current?.querySelector("button")?.focus(), [isOpen]);
  useKeys((key) => key === "n" && isOpen && Boolean(next()), "puzzle-solved");
  return (
    <>
      <div class="puzzle-strip">
        <h2>Solved</h2>
        <button type="button" onClick={() => setOpen(true)}>
          See your result
        </button>
      </div>
      {isOpen && (
        <Dialog title="Solved" class="puzzle-solved" onClose={() => setOpen(false)}>
          <Outcome attempt={attempt} />
          <About attempt={attempt} />
          <div class="tiles" ref={buttons}>
            <Button icon={ArrowRight} label={label} primary disabled={busy} onClick={next} />
            <LinkButton icon={Puzzle} label="Your puzzles" href="/puzzles" />
          </div>
          <ProblemNote problem={problem} />
        </Dialog>
      )}
    </>
  );
}
