/** The rules' answers to the table's questions. */

import { bestChoice, type Choice, choose, grabbed, targets } from "../rules/choices";
import { NOT_A_RUN, runAtEnd } from "../rules/moves";
import { cardsIn, isFoundation } from "../rules/piles";
import { nameCards } from "../rules/words";
import type { Referee } from "../table/hand";
import type { Sitting } from "./sitting";

export function refereeFor(sitting: Sitting): Referee {
  const position = () => sitting.step.value.position;
  const carryOut = (choice: Choice) => {
    if (choice.refusal === undefined) sitting.move(choice.move);
    else sitting.refuse(choice.refusal);
    return choice.refusal === undefined;
  };
  return {
    reach: (pile) => (isFoundation(pile) ? 0 : runAtEnd(cardsIn(position(), pile)).length),
    targets: (grab) => targets(position(), grab),
    put: (grab, target) => carryOut(choose(position(), grab, target)),
    putInBestPlace: (grab) => carryOut(bestChoice(position(), grab)),
    cannotLift({ pile }) {
      if (!cardsIn(position(), pile).length) sitting.refuse("There is no card there.");
      else sitting.refuse(isFoundation(pile) ? "A card that is home stays home." : NOT_A_RUN);
    },
    announce: (what, grab) => sitting.speak(`${what} the ${nameCards(grabbed(position(), grab))}.`),
  };
}
