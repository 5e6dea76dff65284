/** The result is not needed for the first deal, so it is fetched when it is first shown. */

import { Loaded } from "../../../ui/Loaded";
import { lazyFrom } from "../../loading/lazy";

const lazy = lazyFrom(() => import("./Result"), Loaded);

export const Result = lazy("Result");
export const ResultOfGame = lazy("ResultOfGame");
