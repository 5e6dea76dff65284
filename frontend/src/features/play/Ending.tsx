import { Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../table/animator";
import { Button } from "../../ui/controls";
import { t } from "../../words/messages";
import { Celebration } from "./Celebration";
import { sound } from "./sound";
import "./win.css";

/** In place of the celebration: time to see the last move, and for it to be saved. */
const STILL_MS = 700;

interface Props {
  isWon: boolean;
  /** False for a game that had already ended when it was opened. */
  isNew: boolean;
  /** The dialog that tells the result. */
  children(close: () => void): ComponentChildren;
}

/** Celebrates a win, then shows the result, which can be closed to look at the cards. */
export function Ending({ isWon, isNew, children }: Props) {
  const [isCelebrated] = useState(() => isWon && isNew && !prefersReducedMotion());
  const [shown, show] = useState<"cards" | "panel" | "button">(isNew ? "cards" : "panel");
  useEffect(() => {
    if (!isNew || isCelebrated) return;
    if (isWon) sound("win");
    const timer = setTimeout(() => show("panel"), STILL_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {isCelebrated && <Celebration isRunning={shown === "cards"} onEnd={() => show("panel")} />}
      {shown !== "cards" && (
        <div class="see-result">
          <Button
            icon={Trophy}
            label={t("See your result")}
            primary
            onClick={() => show("panel")}
          />
        </div>
      )}
      {shown === "panel" && children(() => show("button"))}
    </>
  );
}
