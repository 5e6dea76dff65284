import type { Game } from "../../net/types";
import { Confirm } from "../../ui/Confirm";
import { wayOf } from "../../ways/registry";
import type { Question } from "../../ways/way";
import { t } from "../../words/messages";

export interface ConsentProps {
  game: Game;
  onYes(): void;
  onClose(): void;
}

function questionFor(game: Game): Question {
  const title = t("Take a hint?");
  if (game.terms.help === "unranks") {
    return wayOf(game).beforeHelp?.() ?? { title, text: t("A game with help is not ranked.") };
  }
  return {
    title,
    text: t(
      "You have another game of this deal unfinished. A hint here marks it as assisted, and the mark cannot be taken off.",
    ),
  };
}

export function HintConsent({ game, onYes, onClose }: ConsentProps) {
  const { title, text } = questionFor(game);
  return (
    <Confirm
      title={title}
      yes={t("Get help")}
      no={t("Play on alone")}
      onYes={() => void onYes()}
      onClose={onClose}
    >
      <p>{text}</p>
    </Confirm>
  );
}
