import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { cellsWord } from "../../words/games";
import { t } from "../../words/messages";

export type ChallengeResult = Shapes["Result"];

export const dealTitle = (deal: string, cells: number): string =>
  cells === USUAL_CELLS
    ? t("Deal {deal}", { deal })
    : t("Deal {deal} with {cells}", { deal, cells: cellsWord(cells) });

/** Says whether both have won, and this one sooner and without help. */
export const isFaster = (result?: ChallengeResult, rival?: ChallengeResult): boolean =>
  Boolean(result?.won && rival?.won && !result.assisted && result.elapsed_ms < rival.elapsed_ms);
