import { ArrowRight, Puzzle } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { useKeys } from "../../ui/useKeys";
import { t } from "../../words/messages";
import { type PuzzleAttempt, useOpening } from "./attempts";
import { OpeningNote } from "./OpeningNote";
import { About, Outcome } from "./Outcome";

/** Closed, it leaves the cards to be looked at or played out. */
export function Solved({ attempt }: { attempt: PuzzleAttempt }) {
  const [isOpen, setOpen] = useState(true);
  const opening = useOpening();
  const { next, busy, isDrilling } = opening;
  const label = isDrilling ? t("Next drill") : t("Next puzzle");
  const buttons = useRef<HTMLFieldSetElement>(null);
  const goOn = () => {
    setOpen(true); // It is where a wait or a failure is told.
    next();
  };
  useLayoutEffect(() => buttons.current?.querySelector("button")?.focus(), [isOpen]);
  useKeys((key) => key === "n" && isOpen && Boolean(next()), "puzzle-solved");
  return (
    <>
      <div class="puzzle-strip">
        <h2>{t("Solved")}</h2>
        <button type="button" onClick={() => setOpen(true)}>
          {t("Result")}
        </button>
        <button type="button" class="primary" onClick={goOn}>
          {t("Next")}
        </button>
      </div>
      {isOpen && (
        <Dialog title={t("Solved")} class="puzzle-solved" onClose={() => setOpen(false)}>
          <div id="puzzle-result">
            <Outcome attempt={attempt} />
          </div>
          <About attempt={attempt} />
          {/* The focus lands in here, so its name is how a screen reader tells the result. */}
          <fieldset class="tiles" aria-labelledby="puzzle-result" ref={buttons}>
            <Button icon={ArrowRight} label={label} primary disabled={busy} onClick={next} />
            <LinkButton icon={Puzzle} label={t("Your puzzles")} href="/puzzles" />
          </fieldset>
          <OpeningNote of={opening} />
        </Dialog>
      )}
    </>
  );
}
