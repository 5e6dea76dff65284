import { CalendarDays, Play, Shuffle } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { isAway, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import type { Daily, LiveBoard } from "../../net/types";
import { suitOf } from "../../rules/cards";
import { USUAL_CELLS } from "../../rules/piles";
import { RECONNECTED } from "../../session/browser";
import { CardFace } from "../../table/CardFace";
import { Button, LinkButton } from "../../ui/controls";
import { clock, count, dayName, gameTitle } from "../../ui/format";
import { Loaded, ProblemNote, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { preferences } from "../../ui/preferences";
import { DayFacts } from "../daily/DayFacts";
import { daySource, paceMs } from "../daily/day";
import { Unfinished } from "../daily/Unfinished";
import { CellsChoice, LevelChoice, WinnableChoice } from "../dealing/Choices";
import { useDealer } from "../dealing/useDealer";
import { dailyInPlay, inPlay, inPlayAtServer } from "../offline/games";
import { OfflineNote } from "../offline/OfflineNote";
import "../../table/blanket.css";
import "../../table/table.css";
import "./home.css";

const FAN = ["TC", "JD", "QS", "KH", "AS"];
/** Most people leave this page sooner, and never need its socket. */
const STAY_MS = 3000;

function useToday() {
  const today = useLive<Daily, LiveBoard>(
    {
      ...daySource("today"),
      socket: {
        type: "leaderboard",
        path: ({ date }) => `daily/${date}/`,
        apply: (daily, { started }) => ({ ...daily, started }),
        delayMs: STAY_MS,
      },
    },
    [],
  );
  const { data: daily, frame: board } = today;
  useEffect(() => {
    // The new result may be one's own, from another device.
    if (daily?.attempt?.status === "playing" && board && board.ranked !== daily.ranked) {
      today.reloadInAbout(paceMs(board.started));
    }
  }, [board]);
  return today;
}

function DailyLink({ attempt }: { attempt: Daily["attempt"] }) {
  if (!attempt) {
    return <LinkButton icon={CalendarDays} label="Play today’s deal" href="/daily" primary />;
  }
  if (attempt.status !== "won" && !attempt.final) {
    const href = `/play/${attempt.game}`;
    return <LinkButton icon={Play} label="Continue today’s deal" href={href} primary />;
  }
  const result = attempt.final ? "You resigned" : `Won in ${clock(attempt.elapsed_ms)}`;
  return <LinkButton icon={CalendarDays} label={`${result}: see the board`} href="/daily" />;
}

function Today({ daily }: { daily: Daily }) {
  return (
    <>
      <p>{dayName(daily.date)}: one deal for everyone, proved winnable.</p>
      <DayFacts daily={daily} />
      <DailyLink attempt={daily.attempt} />
      {daily.unfinished && <Unfinished today={daily} />}
    </>
  );
}

function TodayOffline() {
  const game = dailyInPlay(new Date(serverNow()).toISOString().slice(0, 10));
  if (!game) return <p>The daily is ranked, so it needs a connection.</p>;
  return (
    <>
      <p>Its clock runs on until your win reaches the cabin, and that needs a connection.</p>
      <LinkButton icon={Play} label="Continue today’s deal" href={`/play/${game.id}`} primary />
    </>
  );
}

function Resume() {
  const read = useRef(inPlay);
  const { data, reload } = useLive({ read: () => read.current() }, []);
  useEffect(() => {
    const readAgain = () => {
      // Giving up on a slow server a second time would call it away again, and so on for ever.
      read.current = inPlayAtServer;
      reload();
    };
    addEventListener(RECONNECTED, readAgain);
    return () => removeEventListener(RECONNECTED, readAgain);
  }, []);
  const game = data?.games[0];
  if (!game) return null;
  const label = `Resume ${gameTitle(game).toLowerCase()}, ${count(game.moves, "move")} in`;
  return <LinkButton icon={Play} label={label} href={`/play/${game.id}`} />;
}

export function HomePage() {
  const daily = useToday();
  const { deal, busy, problem } = useDealer();
  const { winnable, cells } = preferences.value;
  // Only for one who has chosen fewer, and then it stays, so that it does not go under a finger.
  const showsCells = useRef(false);
  showsCells.current ||= cells !== USUAL_CELLS;
  return (
    <Page title="" tabs={false}>
      <div class="welcome blanket">
        <div class="hero">
          <div class="fan" aria-hidden="true">
            {FAN.map((card, index) => (
              <div key={card} class={`card suit-${suitOf(card)}`} style={{ "--turn": index - 2 }}>
                <CardFace card={card} compact={false} />
              </div>
            ))}
          </div>
          <h1>Cabin Solitaire</h1>
          <p>A fresh FreeCell deal by the fire, every day.</p>
        </div>
        <div class="halves">
          <section class="panel stack">
            <h2>A game for now</h2>
            <Button
              icon={Shuffle}
              label="Deal the cards"
              primary
              disabled={busy}
              onClick={() => deal()}
            />
            <ProblemNote problem={problem} />
            {showsCells.current && <CellsChoice isProved={winnable} />}
            <WinnableChoice />
            {winnable && <LevelChoice />}
            <Resume />
            <OfflineNote />
          </section>
          <section class="panel stack">
            <h2>Today’s deal</h2>
            {isAway.value && !daily.data ? (
              <TodayOffline />
            ) : (
              <Loaded from={daily}>{(found) => <Today daily={found} />}</Loaded>
            )}
            <StaleNote from={daily} />
          </section>
        </div>
        <p class="elsewhere">
          Stuck in a game elsewhere? <a href="/analysis">Analyse any position</a>
        </p>
      </div>
    </Page>
  );
}
