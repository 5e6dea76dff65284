import type { Shapes } from "../../net/types";

type Result = Shapes["Result"];

/** Both have won, and this one sooner and without help. */
export const isFaster = (result?: Result, rival?: Result): boolean =>
  Boolean(result?.won && rival?.won && !result.assisted && result.elapsed_ms < rival.elapsed_ms);
