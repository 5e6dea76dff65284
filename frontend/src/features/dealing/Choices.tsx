/** Each choice that the player makes of their new deals is a setting, and so it lasts. */

import type { Level } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Segments, Switch } from "../../ui/controls";
import { prefer, preferences } from "../../ui/preferences";
import { levelName } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { LEVELS } from "../offline/offlineDeals";
import { CellsPicker } from "../results/CellsPicker";

/** These say how many deals can be won, by their cells. */
const ODDS = [
  phrase("About 1 deal in 500 can be won with no cells."),
  phrase("About 1 deal in 5 can be won with 1 cell."),
  phrase("About 4 deals in 5 can be won with 2 cells."),
  phrase("About 99 deals in 100 can be won with 3 cells."),
];

export function WinnableChoice() {
  return (
    <Switch
      label={t("Only winnable deals")}
      on={preferences.value.winnable}
      onChange={(winnable) => prefer({ winnable })}
    />
  );
}

/** Levels are set against four cells, so there is none to choose with fewer. */
export function LevelChoice() {
  const { cells, level } = preferences.value;
  if (cells !== USUAL_CELLS) return null;
  return (
    <Segments<Level | null>
      label={t("Level")}
      options={[
        [null, t("Any")],
        ...LEVELS.map((each): [Level, string] => [each, levelName(each)]),
      ]}
      value={level}
      onChange={(level) => prefer({ level })}
    />
  );
}

export function CellsChoice({ isProved = false }: { isProved?: boolean }) {
  const { cells } = preferences.value;
  const odds = !isProved && ODDS[cells];
  return (
    <CellsPicker value={cells} onChange={(cells) => prefer({ cells })}>
      {odds && t(odds)}
    </CellsPicker>
  );
}
