/** Registers the ways to play, in the order in which Home and History list them. */

import { casual } from "../features/casual/way";
import { climb } from "../features/climbs/way";
import { daily } from "../features/daily/way";
import { practice } from "../features/practice/way";
import { puzzle } from "../features/puzzles/way";
import { race } from "../features/races/way";
import { registerWay } from "../ways/registry";

for (const way of [daily, casual, race, climb, practice, puzzle]) registerWay(way);
