import { Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { prefersReducedMotion } from "../../table/animator";
import { Button } from "../../ui/controls";
import { useBests } from "./bests";
import { Celebration } from "./Celebration";
import { sound } from "./sound";
import { WinPanel, type WinProps } from "./WinPanel";
import "./win.css";

/** In place of the celebration: time to see the cards home, and for the win to be saved. */
const STILL_MS = 700;

/** `isNew` is false for a game that was already won when it was opened. */
export function Win({ isNew, ...props }: WinProps & { isNew: boolean }) {
  const [isCelebrated] = useState(() => isNew && !prefersReducedMotion());
  const [shown, show] = useState<"cards" | "panel" | "button">(isNew ? "cards" : "panel");
  // Read meanwhile, so that the panel does not grow under a finger.
  const bests = useBests(props.session.game);
  useEffect(() => {
    if (!isNew || isCelebrated) return;
    sound("win");
    const timer = setTimeout(() => show("panel"), STILL_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      {isCelebrated && <Celebration isRunning={shown === "cards"} onEnd={() => show("panel")} />}
      {shown !== "cards" && (
        <div class="see-result">
          <Button icon={Trophy} label="See your result" primary onClick={() => show("panel")} />
        </div>
      )}
      {shown === "panel" && <WinPanel {...props} bests={bests} onClose={() => show("button")} />}
    </>
  );
}
