/** Shows the player's part of a day: the start, the way back in, or the result. */

import { GraduationCap, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call, serverNow } from "../../net/api";
import { onDay } from "../../net/daily";
import { tableFor } from "../../net/games";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { againstPar, clock, dayName, percent } from "../../ui/format";
import { Histogram } from "../../ui/Histogram";
import { ProblemNote } from "../../ui/Loaded";
import { publicAddress, Share } from "../../ui/Share";
import { useAction } from "../../ui/useAction";
import { levelWord, moveCount } from "../../words/games";
import { phrase, sentences, t } from "../../words/messages";
import { SignUpPrompt } from "../account/SignUpPrompt";
import { keepGhostChoice } from "../ghosts/ghostChoice";
import { parSentence } from "../results/par";
import { STANDING_NAMES, STANDING_NOTES } from "../results/standingNotes";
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
        <SignUpPrompt label={t("Sign up to play today’s deal")} />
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
  const { perfect, rank, standing } = attempt;
  const score = perfect ? t("a perfect game") : daily.par && againstPar(attempt.moves, daily.par);
  const [time, moves] = [clock(attempt.elapsed_ms), moveCount(attempt.moves)];
  const result = score
    ? t("{time}, {moves} ({score})", { time, moves, score })
    : t("{time}, {moves}", { time, moves });
  const place =
    standing && standing !== "ranked"
      ? STANDING_NAMES[standing]
      : rank && phrase("rank {rank} of {count}", { rank, count: daily.ranked });
  return [
    t("Snowberry daily, {day} ({level})", {
      day: dayName(daily.date, "short"),
      level: levelWord(daily.level),
    }),
    place ? t("{result}, {place}", { result, place }) : result,
    publicAddress(`/daily/${daily.date}`),
  ].join("\n");
}

function DayResult({ daily, attempt }: { daily: Daily; attempt: Shapes["Attempt"] }) {
  const { rank, percentile, standing, moves, elapsed_ms } = attempt;
  return (
    <>
      <Figures
        of={[
          [t("Time"), clock(elapsed_ms)],
          [t("Moves"), moves],
          [rank ? t("Rank among {count}", { count: daily.ranked }) : t("Rank"), rank ?? "–"],
        ]}
      />
      <p>
        {sentences(
          percentile !== null &&
            t("Faster than {share} of the other ranked players.", {
              share: percent(percentile / 100),
            }),
          daily.par !== null &&
            (attempt.perfect
              ? t("A perfect game!")
              : t("You were {score}.", { score: againstPar(moves, daily.par) })),
          daily.par !== null && parSentence(daily.par, daily.par_proved),
        )}
      </p>
      {standing && standing !== "ranked" && <p class="note">{t(STANDING_NOTES[standing])}</p>}
      {standing === "ranked" && !rank && (
        <p class="note">
          {t("You are hidden from public leaderboards. Your leagues still see this.")}
        </p>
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
  if (attempt?.status === "won") return <DayResult daily={daily} attempt={attempt} />;
  if (attempt?.final) {
    return (
      <>
        <p>
          {t("You resigned after {moves}, which ended your attempt.", {
            moves: moveCount(attempt.moves),
          })}
        </p>
        <LinkButton icon={GraduationCap} label={t("Review")} href={`/replay/${attempt.game}`} />
      </>
    );
  }
  if (attempt) {
    return (
      <>
        <p>
          {closed
            ? t("You can still finish it, but not for a rank or your daily streak.")
            : t("Your clock is running.")}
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
