import { Shuffle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../../net/api";
import { me } from "../../net/me";
import type { Daily } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { clock, dayName, localTime } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useAsync";
import { useTicks } from "../../ui/useTicks";
import { Page } from "../Page";
import { DailyTabs } from "./DailyTabs";
import { DayFacts, fetchDaily } from "./DayFacts";
import { Leaderboard, type LiveBoard } from "./Leaderboard";
import { OwnDay } from "./OwnDay";
import { PostMortem } from "./PostMortem";

/** On a board this small, every watcher can afford to ask for their own figures at each change. */
const SMALL_BOARD = 50;
/** So that every open page does not ask for the new day in the same instant. */
const MIDNIGHT_SPREAD_MS = 4000;

function Countdown({ daily, onDue }: { daily: Daily; onDue(): void }) {
  useTicks(1000);
  const left = Date.parse(daily.next_at) - serverNow();
  const isDue = left <= 0;
  useEffect(() => {
    const timer = isDue ? setTimeout(onDue, Math.random() * MIDNIGHT_SPREAD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue]);
  return (
    <p class="aside">
      {isDue ? (
        `Results count until ${localTime(daily.closes_at)} your time.`
      ) : (
        <>
          Next deal in <span role="timer">{clock(left)}</span>, at {localTime(daily.next_at)} your
          time.
        </>
      )}
    </p>
  );
}

function Day({ daily, reload }: { daily: Daily; reload(): void }) {
  const [started, setStarted] = useState(0);
  const hear = (board: LiveBoard) => {
    setStarted(board.started);
    const own = board.results.some((row) => row.player === me.value.name);
    const isNews = daily.attempt?.status === "won" ? board.ranked <= SMALL_BOARD : own;
    if (isNews && board.ranked !== daily.ranked) reload();
  };
  return (
    <div class="halves">
      <div class="stack">
        <section class="panel stack">
          <h1>{dayName(daily.date)}</h1>
          <DayFacts daily={daily} started={Math.max(started, daily.started)} />
          <OwnDay daily={daily} />
          {daily.deal ? (
            <LinkButton
              icon={Shuffle}
              label={`Play deal ${daily.deal} unranked`}
              href={`/deal/${daily.deal}`}
            />
          ) : (
            <Countdown daily={daily} onDue={reload} />
          )}
        </section>
        {daily.closed && <PostMortem date={daily.date} />}
      </div>
      <Leaderboard date={daily.date} closed={daily.closed} onLive={hear} />
    </div>
  );
}

export function DailyPage({ date = "today" }: { date?: string }) {
  const daily = useLoad(() => fetchDaily(date), [date]);
  return (
    <Page title="The daily">
      <DailyTabs />
      <Loaded from={daily} framed>
        {(found) => <Day key={found.date} daily={found} reload={daily.reload} />}
      </Loaded>
    </Page>
  );
}
