/** What the player can choose of their new deals. Each choice is a setting, and so it lasts. */

import type { Level } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Segments, Switch } from "../../ui/controls";
import { capital, withCells } from "../../ui/format";
import { prefer, preferences } from "../../ui/preferences";
import { t } from "../../words/messages";
import { LEVELS } from "../offline/pocket";
import { CellsPicker } from "../results/CellsPicker";

/** How many deals can be won, by their cells. */
const ODDS = ["1 deal in 500", "1 deal in 5", "4 deals in 5", "99 deals in 100"];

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
      options={[[null, "Any"], ...LEVELS.map((each): [Level, string] => [each, capital(each)])]}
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
      {odds && `About ${odds} can be won${withCells(cells)}.`}
    </CellsPicker>
  );
}
