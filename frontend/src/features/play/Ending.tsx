import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../table/animator";
import { Button } from "../../ui/controls";
import { t } from "../../words/messages";
import { Celebration } from "./Celebration";
import { sound } from "./sound";
import "./win.css";

/** Without a celebration, this leaves time to see the last move, and for it to be saved. */
const STILL_MS = 700;

interface Props {
  isWon: boolean;
  /** This is false for a game that had already ended when it was opened. */
  isNew: boolean;
  /** Draws the dialog that tells the result. */
  children(close: () => void): ComponentChildren;
}

/** Celebrates a win, then shows the result, which can be closed to look at the cards. */
export function Ending({ isWon, isNew, children }: Props) {
  const [isCelebrated] = useState(() => isWon && isNew && !prefersReducedMotion());
  const [view, show] = useState<"cards" | "panel" | "button">(isNew ? "cards" : "panel");
  useEffect(() => {
    if (!isNew || isCelebrated) return;
    if (isWon) sound("win");
    const timer = setTimeout(() => show("panel"), STILL_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {isCelebrated && <Celebration isRunning={view === "cards"} onEnd={() => show("panel")} />}
      {view !== "cards" && (
        <div class="see-result">
          <Button
            icon={Trophy}
            label={t("See your result")}
            primary
            onClick={() => show("panel")}
          />
        </div>
      )}
      {view === "panel" && children(() => show("button"))}
    </>
  );
}
