/** Answers the table's questions from the rules. */

import { bestChoice, type Choice, choose, fits, grabbed, targets } from "../../rules/choices";
import { runAtEnd } from "../../rules/moves";
import { cardsIn, isFoundation } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import type { Handling, TableRules } from "../../table/hand";
import { theCards } from "../../words/cards";
import { type Phrase, phrase, t } from "../../words/messages";
import { whereNextIs } from "../../words/moves";
import { explain } from "../../words/refusals";
import type { Announcer } from "./announcer";
import { sound } from "./sound";

const REPORTS: Record<Handling, Phrase> = {
  selected: phrase("Selected {cards}."),
  lifted: phrase("Picked up {cards}."),
  returned: phrase("Put back {cards}."),
};

export function tableRulesFor(
  session: Pick<GameSession, "step" | "move">,
  announcer: Announcer,
): TableRules {
  const position = () => session.step.value.position;
  const carryOut = (choice: Choice) => {
    if (choice.refusal === undefined) session.move(choice.move);
    else announcer.refuse(explain(choice.refusal));
    return choice.refusal === undefined;
  };
  return {
    reach: (pile) => (isFoundation(pile) ? 0 : runAtEnd(cardsIn(position(), pile)).length),
    targets: (grab) => targets(position(), grab),
    fits: (grab, target) => fits(position(), grab, target),
    put: (grab, target) => carryOut(choose(position(), grab, target)),
    putInBestPlace: (grab) => carryOut(bestChoice(position(), grab)),
    cannotLift({ pile }) {
      if (!cardsIn(position(), pile).length) announcer.refuse(t("There is no card there."));
      else
        announcer.refuse(
          isFoundation(pile)
            ? t("A card that is home stays home.")
            : explain({ code: "not_a_run" }),
        );
    },
    locateNext: (foundation) => announcer.say(whereNextIs(position(), foundation)),
    report(handling, grab) {
      if (handling === "lifted") sound("lift");
      announcer.speak(t(REPORTS[handling], { cards: theCards(grabbed(position(), grab)) }));
    },
  };
}
