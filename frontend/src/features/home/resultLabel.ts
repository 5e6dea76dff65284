import type { Shapes } from "../../net/types";
import { clock } from "../../ui/format";

type Ended = Pick<Shapes["Attempt"], "final" | "standing" | "elapsed_ms">;

/** Names the link to the leaderboard, once today's attempt has ended. */
export function resultLabel({ final, standing, elapsed_ms }: Ended): string {
  if (final) return "You resigned: leaderboard";
  if (standing === "removed") return "Win removed: leaderboard";
  return `Won in ${clock(elapsed_ms)}: leaderboard`;
}
