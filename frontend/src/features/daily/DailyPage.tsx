import { Shuffle } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Daily, LiveLeaderboard } from "../../net/types";
import { useCursors } from "../../ui/address";
import { LinkButton } from "../../ui/controls";
import { capital, dayName } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { notePastDaily } from "../ornaments/pastDaily";
import { DayFacts } from "./DayFacts";
import { daySource, paceMs } from "./day";
import { Leaderboard } from "./Leaderboard";
import { OwnDay } from "./OwnDay";
import { OwnRating } from "./OwnRating";
import { PostMortem } from "./PostMortem";
import { Result } from "./result/lazyResult";
import { hasEnded } from "./result/outcome";
import { StillOpen } from "./StillOpen";
import "./daily.css";

/** The two panels must agree, and the leaderboard has the newer figures. */
function asOnLeaderboard(daily: Daily, leaderboard?: LiveLeaderboard, rank?: number): Daily {
  const { started, ranked } = leaderboard ?? daily;
  const { attempt } = daily;
  if (!attempt?.rank) return { ...daily, started, ranked };
  const own = rank ?? attempt.rank;
  const among = Math.max(ranked, own);
  const percentile = among > 1 ? Math.floor((100 * (among - own)) / (among - 1)) : null;
  return { ...daily, started, ranked: among, attempt: { ...attempt, rank: own, percentile } };
}

/** A worker rates a day some time after its close, and the leaderboard's socket tells of that. */
function useReadAgainWhenRated(
  daily: Daily,
  leaderboard: LiveLeaderboard | undefined,
  reloadInAbout: (ms: number) => void,
): void {
  // It may also have happened between the read and the first frame.
  const isAwaited = useRef(Boolean(daily.closed && daily.attempt && !daily.rating));
  useEffect(() => {
    if (!leaderboard || me.value.is_guest) return;
    if (leaderboard.rated && isAwaited.current) reloadInAbout(paceMs(leaderboard.started));
    isAwaited.current = !leaderboard.rated;
  }, [leaderboard]);
}

function Day({ read, reloadInAbout }: { read: Daily; reloadInAbout(ms: number): void }) {
  const [leaderboard, setLeaderboard] = useState<LiveLeaderboard>();
  const [rank, setRank] = useState<number>();
  useEffect(() => setLeaderboard(undefined), [read]);
  useEffect(() => {
    if (!leaderboard) return;
    const isListed = leaderboard.results.some((row) => row.player === me.value.name);
    if (isListed && !read.attempt?.rank) reloadInAbout(0);
    else if (read.attempt && leaderboard.ranked !== read.ranked)
      reloadInAbout(paceMs(leaderboard.started));
  }, [leaderboard]);
  useEffect(() => void (read.deal && notePastDaily(read)), [read.deal]);
  useReadAgainWhenRated(read, leaderboard, reloadInAbout);
  const daily = asOnLeaderboard(read, leaderboard, rank);
  const isOver = Boolean(daily.attempt && hasEnded(daily.attempt));
  return (
    <div class="halves day-page">
      <section class="panel stack">
        <h1>{capital(dayName(daily.date))}</h1>
        {isOver ? (
          <Result daily={daily} />
        ) : (
          <>
            <DayFacts daily={daily} />
            <OwnDay daily={daily} />
            {daily.closed && <OwnRating daily={daily} />}
          </>
        )}
        {daily.deal && (
          <LinkButton
            icon={Shuffle}
            label={t("Play deal {deal} unranked", { deal: daily.deal })}
            href={`/deal/${daily.deal}`}
          />
        )}
        <StillOpen daily={daily} />
      </section>
      <Leaderboard
        date={daily.date}
        closed={daily.closed}
        isOnIt={Boolean(read.attempt?.rank)}
        onLive={setLeaderboard}
        onPolled={() => reloadInAbout(paceMs(read.started))}
        onRankByTime={setRank}
      />
      {(isOver || daily.closed) && <PostMortem daily={daily} />}
    </div>
  );
}

/** When midnight brings a new leaderboard, the page reached in the old one means nothing. */
function useFirstPageOfNewDay(today: string | undefined): void {
  const [, setCursors] = useCursors();
  const before = useRef(today);
  useEffect(() => {
    if (today && before.current) setCursors([]);
    before.current = today;
  }, [today]);
}

export function DailyPage({ date = "today" }: { date?: string }) {
  const daily = useLive(daySource(date), [date]);
  useFirstPageOfNewDay(date === "today" ? daily.data?.date : undefined);
  return (
    <Page tabs title={t("The daily")}>
      <StaleNote from={daily} />
      <Loaded from={daily} framed>
        {(found) => <Day key={found.date} read={found} reloadInAbout={daily.reloadInAbout} />}
      </Loaded>
    </Page>
  );
}
