/** Waits for the last cards to go home, then has them make a wreath. A tap or a key skips it. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../words/messages";
import { sound } from "./sound";

const SKIP_KEYS = ["Escape", "Enter", " "];

const animationsIn = (element: Element) => element.getAnimations({ subtree: true });
const ended = (animations: Animation[]) =>
  Promise.allSettled(animations.map((animation) => animation.finished));

/** The wreath stays on the table after `onEnd`, for as long as this is drawn. */
export function Celebration({ isRunning, onEnd }: { isRunning: boolean; onEnd(): void }) {
  const stage = useRef<HTMLDivElement>(null);
  const began = useRef(performance.now());
  const isWanted = useRef(true);
  const table = () => stage.current?.closest(".blanket")?.querySelector(".table") as HTMLElement;

  useEffect(() => {
    let clear = () => {};
    async function celebrate() {
      const [{ makeWreath }] = await Promise.all([
        import("./wreath"),
        ended(animationsIn(table())),
      ]);
      if (!isWanted.current || !stage.current) return;
      sound("win");
      clear = makeWreath(table(), stage.current);
      await ended(animationsIn(table()));
    }
    const end = () => isWanted.current && onEnd();
    celebrate().then(end, end); // If its code cannot be fetched, the result still comes.
    return () => {
      isWanted.current = false;
      clear();
    };
  }, []);

  useLayoutEffect(() => {
    if (isRunning) {
      const onKey = (event: KeyboardEvent) => {
        if (!SKIP_KEYS.includes(event.key) || event.timeStamp < began.current) return;
        event.preventDefault();
        if (!event.repeat) onEnd();
      };
      addEventListener("keydown", onKey, { capture: true });
      return () => removeEventListener("keydown", onKey, { capture: true });
    }
    isWanted.current = false;
    for (const animation of animationsIn(table())) animation.finish();
    stage.current?.replaceChildren();
  }, [isRunning]);

  return (
    <>
      <div ref={stage} class="celebration" aria-hidden="true" />
      {isRunning && (
        <button
          type="button"
          class="skip-celebration"
          aria-label={t("You won! Skip to your result")}
          onClick={() => onEnd()}
        />
      )}
    </>
  );
}
