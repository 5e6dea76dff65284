import { Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { movesInACircle } from "../../rules/circles";
import type { GameSession } from "../../session/GameSession";
import { Button } from "../../ui/controls";
import { t } from "../../words/messages";
import type { Hints } from "./hints";

/** Moving a card there and back is only a change of mind. */
const FEWEST_MOVES = 4;

/** The notice needs no solver, so it marks no game as assisted. */
export function useCircleNotice(session: GameSession, hints: Hints): ComponentChildren {
  const step = session.step.value;
  const moves = useMemo(() => movesInACircle(step), [step]);
  return (
    moves >= FEWEST_MOVES &&
    session.game.terms.help !== "none" && (
      <>
        <p>
          {t(
            [
              "The cards lay just like this {count} move ago.",
              "The cards lay just like this {count} moves ago.",
            ],
            { count: moves },
          )}
        </p>
        <Button icon={Lightbulb} label={t("Find a way on")} onClick={() => hints.ask()} />
      </>
    )
  );
}
