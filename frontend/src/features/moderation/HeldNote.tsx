import { Eye } from "lucide-preact";
import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Button } from "../../ui/controls";
import { localDay } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { sentences, t } from "../../words/messages";
import { STANDING_NOTES } from "../results/standingNotes";

type Standing = Shapes["Check"]["standing"];

const onGame = (game_id: string) => ({ params: { path: { game_id } } });

export const fetchCheck = (game: string) =>
  call(api.GET("/api/v1/games/{game_id}/check/", onGame(game)));

/** Tells a player why their own win has no rank, and lets them ask for a look at it. */
export function HeldNote({ game, standing }: { game: string; standing: Standing }) {
  const { data: check, reload } = useLoad(() => fetchCheck(game), [game, standing]);
  const { run, busy, problem } = useAction();
  // A refusal means that a moderator was first, so the check is read again either way.
  const ask = () => call(api.POST("/api/v1/games/{game_id}/check/", onGame(game))).finally(reload);
  return (
    <div class="stack note">
      <p>
        {t(STANDING_NOTES[check?.standing ?? standing])}
        <span class="aside" role="status">
          {sentences(
            check?.asked && t("You have asked for a look."),
            check?.until && t("You will hear by {day}.", { day: localDay(check.until) }),
          )}
        </span>
      </p>
      {check?.can_ask && (
        <Button icon={Eye} label={t("Ask for a look")} disabled={busy} onClick={() => run(ask)} />
      )}
      <ProblemNote problem={problem} />
    </div>
  );
}
