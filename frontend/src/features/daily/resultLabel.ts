import type { Shapes } from "../../net/types";
import { clock } from "../../ui/format";
import { t } from "../../words/messages";

type Ended = Pick<Shapes["Attempt"], "final" | "standing" | "elapsed_ms">;

/** Names the link to the leaderboard, once today's attempt has ended. */
export function resultLabel({ final, standing, elapsed_ms }: Ended): string {
  if (final) return t("You resigned: leaderboard");
  if (standing === "removed") return t("Win removed: leaderboard");
  return t("Won in {time}: leaderboard", { time: clock(elapsed_ms) });
}
