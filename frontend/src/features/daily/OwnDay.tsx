/** Shows the player's part of a day until it ends: the start, or the way back in. */

import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { me } from "../../net/me";
import { today } from "../../net/today";
import type { Daily } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { preferences } from "../../ui/preferences";
import { t } from "../../words/messages";
import { SignUpPrompt } from "../account/SignUpPrompt";
import { openUntil, paceMs, WHAT_IT_IS } from "./day";
import { GhostPicker } from "./GhostPicker";
import { Start } from "./Start";

export function OwnDay({ daily }: { daily: Daily }) {
  const { date, attempt, closed } = daily;
  const [rival, setRival] = useState("");
  if (attempt) {
    return (
      <>
        {closed ? (
          <p>{t("You can still finish it, but not for a rank or your streak.")}</p>
        ) : (
          !attempt.relaxed && <p>{t("Your clock is running.")}</p>
        )}
        <LinkButton icon={Play} label={t("Continue")} href={`/play/${attempt.game}`} primary />
      </>
    );
  }
  if (closed) return null;
  if (me.value.is_guest)
    return (
      <>
        <p>{t(WHAT_IT_IS)}</p>
        <SignUpPrompt
          label={date === today() ? t("Sign up to play today’s deal") : t("Sign up to play")}
        />
      </>
    );
  return (
    <>
      {/* Otherwise the leaderboard says so. */}
      {date < today() && !daily.ranked && <p>{openUntil(daily.closes_at)}</p>}
      <Start date={date} rival={rival} />
      {!preferences.value.relaxed && (
        <GhostPicker
          date={date}
          wins={daily.ranked}
          paceMs={paceMs(daily.started)}
          value={rival}
          onChange={setRival}
        />
      )}
    </>
  );
}
