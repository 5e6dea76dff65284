import { namingCells } from "../../ways/titles";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";

export const practice: Way = {
  kind: "practice",
  name: phrase("Practice"),
  title(game) {
    const { deal } = game;
    return namingCells(
      deal ? phrase("practice {deal}", { deal }) : phrase("practice position"),
      game,
    );
  },
  isForLearning: true,
  WinNote: () => <p class="note">{t("Practice leaves your record as it was.")}</p>,
};
