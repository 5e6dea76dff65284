import { Confirm } from "../../ui/Confirm";
import { wayOf } from "../../ways/registry";
import { phrase, sentences, t } from "../../words/messages";
import { isSecret } from "../results/deal";
import { type ConsentProps, HintConsent } from "./HintConsent";
import { marksItself } from "./useReview";

export const MARKS_ANOTHER = phrase(
  "You have another game of this deal unfinished. A review of this one marks it as assisted.",
);

export function ReviewConsent({ game, onYes, onClose }: ConsentProps) {
  if (wayOf(game).beforeHelp && isSecret(game) && marksItself(game)) {
    return <HintConsent game={game} onYes={onYes} onClose={onClose} />;
  }
  return (
    <Confirm
      title={t("Ask the coach?")}
      yes={t("Get help")}
      no={t("Not now")}
      onYes={() => void onYes()}
      onClose={onClose}
    >
      <p>
        {sentences(
          marksItself(game)
            ? t(
                "A review marks this game as assisted, and any other that you have unfinished on this deal.",
              )
            : t(MARKS_ANOTHER),
          t("The mark cannot be taken off."),
        )}
      </p>
    </Confirm>
  );
}
