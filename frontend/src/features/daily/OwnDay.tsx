/** The player's part of a day: the start, the way back in, or the result. */

import { GraduationCap, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call, serverNow } from "../../net/api";
import { onDay } from "../../net/daily";
import { tableFor } from "../../net/games";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { againstPar, clock, count, dayName, numeral } from "../../ui/format";
import { Histogram } from "../../ui/Histogram";
import { ProblemNote } from "../../ui/Loaded";
import { linkTo, Share } from "../../ui/Share";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { SignUpPrompt } from "../account/SignUpPrompt";
import { keepGhostChoice } from "../ghosts/ghostChoice";
import { parWords } from "../results/par";
import { STANDING_NOTES } from "../results/standingNotes";
import { paceMs } from "./day";
import { GhostPicker } from "./GhostPicker";

function Start({ daily }: { daily: Daily }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const [rival, setRival] = useState("");
  const start = async () => {
    const game = await call(api.POST("/api/v1/daily/{date}/attempt/", onDay(daily.date)));
    if (rival) keepGhostChoice(game, { rival });
    route(tableFor(game));
  };
  return (
    <>
      <ul class="points">
        <li>
          {t(
            "One attempt, timed from the start. Undo, restart, pause and reload do not stop the clock.",
          )}
        </li>
        <li>
          {t("A hint or the coach keeps your daily streak, but takes you out of the ranking.")}
        </li>
        <li>{t("It is rated. Leaving it, or taking help, counts as not finishing.")}</li>
      </ul>
      {me.value.is_guest ? (
        <SignUpPrompt to="play today’s deal" />
      ) : (
        <>
          <GhostPicker
            date={daily.date}
            wins={daily.ranked}
            paceMs={paceMs(daily.started)}
            value={rival}
            onChange={setRival}
          />
          <Button
            icon={Play}
            label={t("Start the clock")}
            primary
            disabled={busy}
            onClick={() => run(start)}
          />
          <ProblemNote problem={problem} />
        </>
      )}
    </>
  );
}

/** Says how it went, and nothing of the cards. */
function shareText(daily: Daily, attempt: Shapes["Attempt"]): string {
  const score = attempt.perfect
    ? "a perfect game"
    : daily.par && againstPar(attempt.moves, daily.par);
  const par = score ? ` (${score})` : "";
  const rank = attempt.rank ? `, rank ${attempt.rank} of ${daily.ranked}` : "";
  const standing = attempt.standing === "ranked" ? rank : `, ${attempt.standing}`;
  return [
    `Snowberry daily, ${dayName(daily.date, "short")} (${daily.level})`,
    `${clock(attempt.elapsed_ms)}, ${count(attempt.moves, "move")}${par}${standing}`,
    linkTo(`/daily/${daily.date}`),
  ].join("\n");
}

function Result({ daily, attempt }: { daily: Daily; attempt: Shapes["Attempt"] }) {
  const { rank, percentile, standing, moves, elapsed_ms } = attempt;
  return (
    <>
      <Figures
        of={[
          ["Time", clock(elapsed_ms)],
          ["Moves", moves],
          [rank ? `Rank among ${numeral(daily.ranked)}` : "Rank", rank ?? "–"],
        ]}
      />
      <p>
        {percentile !== null && `Faster than ${percentile}% of the other ranked players. `}
        {daily.par &&
          `${attempt.perfect ? "A perfect game!" : `You were ${againstPar(moves, daily.par)}.`} Par is ${parWords(daily.par, daily.par_proved)}.`}
      </p>
      {standing && standing !== "ranked" && <p class="note">{t(STANDING_NOTES[standing])}</p>}
      {standing === "ranked" && !rank && (
        <p class="note">{t("You are hidden from public boards. Your leagues still see this.")}</p>
      )}
      {daily.ranked > 0 && <Histogram times={daily.times} own={elapsed_ms} />}
      <div class="tiles">
        <LinkButton icon={GraduationCap} label={t("Review")} href={`/replay/${attempt.game}`} />
        <Share label={t("Share result")} text={() => shareText(daily, attempt)} />
      </div>
    </>
  );
}

export function OwnDay({ daily }: { daily: Daily }) {
  const { attempt, closed } = daily;
  if (attempt?.standing === "removed") {
    return (
      <>
        <p>{t(STANDING_NOTES.removed)}</p>
        <LinkButton icon={GraduationCap} label={t("Review")} href={`/replay/${attempt.game}`} />
      </>
    );
  }
  if (attempt?.status === "won") return <Result daily={daily} attempt={attempt} />;
  if (attempt?.final) {
    return (
      <>
        <p>You resigned after {count(attempt.moves, "move")}, which ended your attempt.</p>
        <LinkButton icon={GraduationCap} label={t("Review")} href={`/replay/${attempt.game}`} />
      </>
    );
  }
  if (attempt) {
    return (
      <>
        <p>
          {closed
            ? "You can still finish it, but not for a rank or your daily streak."
            : "Your clock is running."}
        </p>
        <LinkButton icon={Play} label={t("Continue")} href={`/play/${attempt.game}`} primary />
      </>
    );
  }
  if (serverNow() < Date.parse(daily.next_at)) return <Start daily={daily} />;
  return closed ? null : (
    <p>{t("This deal can no longer be started. It opens for unranked play within the hour.")}</p>
  );
}
