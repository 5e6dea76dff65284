/** Only someone who chose a deal by its number cares which number comes next. */

import type { Game } from "../../net/types";
import { load, store } from "../../ui/storage";

const KEY = "by-number";

export const noteChosenByNumber = (game: Game): void => store(KEY, game.id);

/** Microsoft's deals are never drawn at random, so any device can tell those. */
export const wasChosenByNumber = ({ id, deal }: Game): boolean =>
  Boolean(deal?.startsWith("ms-")) || load(KEY) === id;
