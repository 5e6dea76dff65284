/** A day's result is the same part on the table, once the game ends, and on the day's page. */

import { Flame, GraduationCap } from "lucide-preact";
import { serverNow } from "../../../net/api";
import { useLive } from "../../../net/live";
import type { Daily, Game } from "../../../net/types";
import { Figures, LinkButton } from "../../../ui/controls";
import { clock, localTime, percent } from "../../../ui/format";
import { Histogram } from "../../../ui/Histogram";
import { Loaded, StaleNote } from "../../../ui/Loaded";
import { Share } from "../../../ui/Share";
import { useTicks } from "../../../ui/useTicks";
import { moveCount, ordinal } from "../../../words/games";
import { t } from "../../../words/messages";
import { rich } from "../../../words/rich";
import { AskToBeWatched } from "../../account/AskToBeWatched";
import { MonthCompleted } from "../../ornaments/MonthGoal";
import { ReminderOffer } from "../../reminders/ReminderOffer";
import { parVerdict } from "../../results/par";
import { STANDING_NOTES } from "../../results/standingNotes";
import { daySource, POLL_MS } from "../day";
import { OwnRating } from "../OwnRating";
import { Mates } from "./Mates";
import { Offers } from "./Offers";
import { type Attempt, hasEnded, isWin, rankOf, timeOf } from "./outcome";
import { shareText } from "./shareText";
import "./result.css";

interface Props {
  daily: Daily;
  attempt: Attempt;
}

/** In a smaller field the rank says it all. */
const FEWEST_FOR_A_SHARE = 10;

function figuresOf({ daily, attempt }: Props): [string, string | number][] {
  const [time, rank, count] = [timeOf(attempt), rankOf(daily), daily.ranked];
  const figures: [string, string | number][] = [[t("Moves"), attempt.moves]];
  if (time) figures.unshift([t("Time"), time]);
  if (rank) {
    const field = daily.closed ? t("of {count}", { count }) : t("of {count} so far", { count });
    figures.push([field, t(ordinal(rank))]);
  }
  return figures;
}

/** Says why a win has no rank, or else how much of the field it beat. */
function Standing({ daily, attempt: { standing, rank, percentile, relaxed } }: Props) {
  if (relaxed && standing !== "late") return null;
  if (standing && standing !== "ranked") return <p class="note">{t(STANDING_NOTES[standing])}</p>;
  if (!rank) return <p class="aside">{t("You are hidden, so only your friends see this.")}</p>;
  if (!percentile || daily.ranked < FEWEST_FOR_A_SHARE) return null;
  return <p>{t("Faster than {share} of the others.", { share: percent(percentile / 100) })}</p>;
}

function Streak({ daily: { streak, closed } }: { daily: Daily }) {
  const count = streak?.current;
  if (!count || closed) return null;
  return (
    <p class="streak">
      <Flame />
      {count === 1
        ? t("Win the next one too, to start a streak")
        : count === streak.best && count > 2
          ? t(["{count} day in a row, your best", "{count} days in a row, your best"], { count })
          : t(["{count} day in a row", "{count} days in a row"], { count })}
    </p>
  );
}

function Win(props: Props) {
  const { daily, attempt } = props;
  return (
    <>
      <Figures of={figuresOf(props)} />
      <div class="remarks">
        {daily.par !== null && <p>{parVerdict(attempt, daily.par, daily.par_proved)}</p>}
        <Standing {...props} />
      </div>
      {attempt.standing !== "late" && <Streak daily={daily} />}
    </>
  );
}

function NoWin({ attempt: { standing, moves } }: Props) {
  if (standing === "removed") return <p class="note">{t(STANDING_NOTES.removed)}</p>;
  const words = { moves: moveCount(moves) };
  return <p>{t("You resigned after {moves}. The review shows how it could be won.", words)}</p>;
}

function NextDeal({ daily: { date, next_at, closed } }: { daily: Daily }) {
  useTicks(1000);
  const left = Date.parse(next_at) - serverNow();
  if (closed) return <a href={`/calendar?month=${date.slice(0, 7)}`}>{t("See the month")}</a>;
  if (left <= 0) return <a href="/daily">{t("On to today’s deal")}</a>;
  return (
    <p class="aside">
      {rich("Next deal in {left}, at {time}.", {
        left: <span role="timer">{clock(left)}</span>,
        time: localTime(next_at),
      })}
    </p>
  );
}

/** `onTable` leads to the day's page, in place of the chart that would not fit. */
export function Result({ daily, onTable }: { daily: Daily; onTable?: boolean }) {
  const { attempt } = daily;
  if (!attempt || !hasEnded(attempt)) return null;
  const props = { daily, attempt };
  const hasWon = isWin(attempt);
  return (
    <div class="result stack">
      {hasWon ? <Win {...props} /> : <NoWin {...props} />}
      <div class="tiles">
        {attempt.standing !== "removed" && (
          <Share label={t("Share")} primary={hasWon} text={() => shareText(daily, attempt)} />
        )}
        <LinkButton
          icon={GraduationCap}
          label={t("Review")}
          href={`/replay/${attempt.game}?coach`}
          primary={!hasWon}
        />
      </div>
      <Mates {...props} />
      {hasWon && attempt.standing !== "held" && (
        <Offers>
          <MonthCompleted daily={daily} />
          <AskToBeWatched />
          <ReminderOffer daily={daily} />
        </Offers>
      )}
      {!onTable && rankOf(daily) && <Histogram times={daily.times} own={attempt.elapsed_ms} />}
      <OwnRating daily={daily} />
      <footer>
        <NextDeal daily={daily} />
        {onTable && <a href={`/daily/${daily.date}`}>{t("See the leaderboard")}</a>}
      </footer>
    </div>
  );
}

/** The table hears at once when a win is held, released or removed, and the day is read again. */
export function ResultOfGame({ game, date }: { game: Game; date: string }) {
  const expiresInMs = ({ closed }: Daily) => (closed ? undefined : POLL_MS);
  const day = useLive({ ...daySource(date), expiresInMs }, [date, game.standing]);
  return (
    <>
      <StaleNote from={day} />
      <Loaded from={day}>{(daily) => <Result daily={daily} onTable />}</Loaded>
    </>
  );
}
