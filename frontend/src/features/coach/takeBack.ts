import { asProblem, Problem } from "../../net/api";
import { fetchGame, postAll } from "../../net/games";
import { actionsBetween } from "../../rules/log";
import type { Move } from "../../rules/moves";
import { t } from "../../words/messages";
import { canResume } from "../results/outcome";

/** Brings a game to the end of `line`, from wherever it has been played to since its review. */
export async function takeBack(id: string, line: Move[]): Promise<void> {
  const game = await fetchGame(id);
  if (!canResume(game)) {
    const detail =
      game.status === "won"
        ? t("This game has been won since this review, so it cannot be taken back.")
        : t("This game has ended since this review, so it cannot be taken back.");
    throw new Problem({ code: "game_over", detail });
  }
  const moves = actionsBetween(game.line, line);
  const actions = moves.map((action) => ({ do: action, at: game.played_ms }));
  await postAll(id, { seq: game.seq, actions }).catch((error) => {
    if (asProblem(error).code !== "out_of_sync") throw error;
    const detail = t("This game is being played in another window. Try again.");
    throw new Problem({ code: "out_of_sync", detail });
  });
}
