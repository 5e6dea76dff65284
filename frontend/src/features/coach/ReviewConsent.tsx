import type { Game } from "../../net/types";
import { Confirm } from "../../ui/Confirm";
import { AssistConsent } from "./AssistConsent";
import { marksItself } from "./useReview";

export const MARKS_ANOTHER =
  "You have another game of this deal unfinished. A review of this one marks it as assisted.";

interface Props {
  game: Game;
  onYes(): void;
  onClose(): void;
}

export function ReviewConsent({ game, onYes, onClose }: Props) {
  if (game.daily && game.deal === null && marksItself(game)) {
    return <AssistConsent onYes={onYes} onClose={onClose} />;
  }
  return (
    <Confirm
      title="Ask the coach?"
      yes="Get help"
      no="Not now"
      onYes={() => void onYes()}
      onClose={onClose}
    >
      <p>
        {marksItself(game)
          ? "A review marks this game as assisted, and any other that you have unfinished on this deal."
          : MARKS_ANOTHER}{" "}
        The mark cannot be taken off.
      </p>
    </Confirm>
  );
}
