/** A day's result is the same part on the table, once the game ends, and on the day's page. */

import { Flame, GraduationCap, Shuffle, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { serverNow } from "../../../net/api";
import { useLive } from "../../../net/live";
import { me } from "../../../net/me";
import type { Daily, Game } from "../../../net/types";
import { Button, Figures, LinkButton } from "../../../ui/controls";
import { clock, dayName, percent } from "../../../ui/format";
import { Histogram } from "../../../ui/Histogram";
import { Loaded, ProblemNote, StaleNote } from "../../../ui/Loaded";
import { Share } from "../../../ui/Share";
import { useTicks } from "../../../ui/useTicks";
import { wayOf } from "../../../ways/registry";
import { ordinal } from "../../../words/games";
import { phrase, t } from "../../../words/messages";
import { AskToBeWatched } from "../../account/AskToBeWatched";
import { useDealer } from "../../dealing/useDealer";
import { HeldNote } from "../../moderation/HeldNote";
import { MonthCompleted } from "../../ornaments/MonthGoal";
import { ReminderOffer } from "../../reminders/ReminderOffer";
import { parVerdict } from "../../results/par";
import { STANDING_NOTES } from "../../results/standingNotes";
import { daySource, POLL_MS } from "../day";
import { OwnRating } from "../OwnRating";
import { Mates, useMates } from "./Mates";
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
const NEAR_THE_TOP = 10;

type Figure = [label: string, value: string | number];

function timeAndMoves(time: string | null, moves: number): Figure[] {
  const figures: Figure[] = [[t("Moves"), moves]];
  return time ? [[t("Time"), time], ...figures] : figures;
}

function figuresOf({ daily, attempt }: Props): Figure[] {
  const [rank, count] = [rankOf(daily), daily.ranked];
  const figures = timeAndMoves(timeOf(attempt), attempt.moves);
  if (rank) {
    const field = daily.closed ? t("of {count}", { count }) : t("of {count} so far", { count });
    figures.push([field, t(ordinal(rank))]);
  }
  return figures;
}

/** Says why a win has no rank, or else how much of the field it beat. */
function Standing({ daily, attempt: { game, standing, rank, percentile, relaxed } }: Props) {
  if (relaxed && standing !== "late") return null;
  if (standing === "held" || standing === "unranked") return <HeldNote {...{ game, standing }} />;
  if (standing && standing !== "ranked") return <p class="note">{t(STANDING_NOTES[standing])}</p>;
  if (!rank && me.value.hidden)
    return <p class="aside">{t("You are hidden, so only your friends see this.")}</p>;
  if (!percentile || daily.ranked < FEWEST_FOR_A_SHARE) return null;
  return <p>{t("Faster than {share} of the others.", { share: percent(percentile / 100) })}</p>;
}

function Streak({ daily: { streak, closed }, attempt: { standing, relaxed } }: Props) {
  const count = streak?.current ?? 0;
  if (!count || closed || standing === "late") return null;
  if (count === 1) {
    // Any other win has a note to read already.
    const isPlain = standing === "ranked" || relaxed;
    return isPlain ? <p class="aside">{t("Win the next one too, to start a streak.")}</p> : null;
  }
  return (
    <p class="streak">
      <Flame />
      {count === streak?.best && count > 2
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
      <Streak {...props} />
    </>
  );
}

function NoWin({ attempt: { standing } }: Props) {
  if (standing === "removed") return <p class="note">{t(STANDING_NOTES.removed)}</p>;
  return <p>{t("You resigned. The review shows how it could be won.")}</p>;
}

function NextDeal({ daily: { date, next_at, closed } }: { daily: Daily }) {
  useTicks(5000);
  const minutes = Math.ceil((Date.parse(next_at) - serverNow()) / 60_000);
  if (closed) return <a href={`/calendar?month=${date.slice(0, 7)}`}>{t("See the month")}</a>;
  if (minutes <= 0) return <a href="/daily">{t("On to today’s deal")}</a>;
  const left =
    minutes < 90
      ? phrase(["{count} minute", "{count} minutes"], { count: minutes })
      : phrase(["{count} hour", "{count} hours"], { count: Math.round(minutes / 60) });
  return <p class="aside">{t("The next deal comes at midnight, in {left}.", { left })}</p>;
}

interface ResultProps {
  daily: Daily;
  /** Only the table tells this of a win. It has no room for the day's chart. */
  news?: ComponentChildren;
  /** These buttons stand above all that arrives later, so that nothing moves under a finger. */
  onward?: ComponentChildren;
}

export function Result({ daily, news, onward }: ResultProps) {
  const { attempt } = daily;
  const mates = useMates(daily);
  if (!attempt || !hasEnded(attempt)) return null;
  const props = { daily, attempt };
  const hasWon = isWin(attempt);
  const hasAudience = Boolean(mates?.count) || (rankOf(daily) ?? Infinity) <= NEAR_THE_TOP;
  return (
    <div class="result stack">
      {hasWon ? <Win {...props} /> : <NoWin {...props} />}
      {news}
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
      {onward}
      {mates && <Mates {...props} mates={mates} />}
      {!news && rankOf(daily) && <Histogram times={daily.times} own={attempt.elapsed_ms} />}
      {hasWon && attempt.standing !== "held" && (
        <Offers>
          <MonthCompleted daily={daily} />
          {hasAudience && <AskToBeWatched />}
          <ReminderOffer daily={daily} />
        </Offers>
      )}
      <OwnRating daily={daily} />
      <footer>
        <NextDeal daily={daily} />
      </footer>
    </div>
  );
}

interface OnTable {
  game: Game;
  date: string;
  news: ComponentChildren;
}

/** The table hears at once when a win is held, released or removed, and the day is read again. */
export function ResultOfGame({ game, date, news }: OnTable) {
  const expiresInMs = ({ closed }: Daily) => (closed ? undefined : POLL_MS);
  const day = useLive({ ...daySource(date), expiresInMs }, [date, game.standing]);
  const { deal, problem } = useDealer();
  const time = wayOf(game).hidesClock?.(game) ? null : clock(game.elapsed_ms ?? 0);
  const onward = (
    <div class="tiles">
      {Boolean(day.data?.ranked) && (
        <LinkButton icon={Trophy} label={t("Leaderboard")} href={`/daily/${date}`} />
      )}
      <Button icon={Shuffle} label={t("New deal")} onClick={() => deal()} />
    </div>
  );
  return (
    <>
      <p class="aside result-date">{dayName(date)}</p>
      <StaleNote from={day} />
      {!day.data && isWin(game) && (
        <div class="result stack">
          <Figures of={timeAndMoves(time, game.moves)} />
        </div>
      )}
      <Loaded from={day}>{(daily) => <Result {...{ daily, news, onward }} />}</Loaded>
      {!day.data && day.problem && onward}
      <ProblemNote problem={problem} />
    </>
  );
}
