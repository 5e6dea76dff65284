/** Replays two games of one deal on one clock, or one alone. Either may be a bare line. */

import { Split as SplitIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isMove, type Step } from "../../rules/log";
import { highlightOf } from "../../table/highlights";
import type { Highlight } from "../../table/PileView";
import { Table } from "../../table/Table";
import type { Back } from "../../ui/BackHeader";
import { clock } from "../../ui/format";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { narrate } from "../../words/moves";
import { frameBefore, type Played, playedFrom, type Recording } from "./frames";
import { GameTimeline } from "./GameTimeline";
import { splitOf } from "./gap";
import { momentsOf, type Pair, verdictOf } from "./gapWords";
import { placeName } from "./numbering";
import { ReplayView } from "./ReplayView";
import { stepInAddress, useKeptStep } from "./stepInAddress";
import { Timeline } from "./Timeline";
import { TimeSplit } from "./TimeSplit";
import { type Playback, usePlayback } from "./usePlayback";
import { nameOf, standingAt } from "./words";
import "./side-by-side.css";

interface Props {
  title: string;
  back: Back;
  /** Give the screen a `key` that changes when these are other games. */
  games: Recording[];
  /** This chooses the games, and stands above what is said of them. */
  picker?: ComponentChildren;
  children?: ComponentChildren;
}

interface SideProps {
  game: Played;
  side: number;
  seq: number;
  playback: Playback;
  /** The move that was made from here is pointed out in this tone. */
  tone?: Highlight["tone"];
}

function Side({ game, side, seq, playback, tone }: SideProps) {
  const step = game.steps[seq] as Step;
  const next = game.actions[seq];
  const name = nameOf(game);
  return (
    <section class="blanket" data-side={side} aria-label={name}>
      <header>
        <bdi class="whose">{name}</bdi>
        <span>{placeName(step)}</span>
        <strong data-lost={game.needed?.[seq] === "lost" || undefined}>
          {standingAt(game, seq)}
        </strong>
      </header>
      <Table
        position={step.position}
        unsettled={step.unsettled}
        highlights={
          tone && next && isMove(next) ? [highlightOf(step.position, next, tone)] : undefined
        }
        longest={playback.longest}
      />
      <p class="unseen" aria-live={playback.isPlaying ? "off" : "polite"}>
        {t("{name}: {sentence}", { name, sentence: narrate(step) })}
      </p>
    </section>
  );
}

function Totals({ game, side }: { game: Played; side: number }) {
  const moves = moveCount(game.actions.filter(isMove).length);
  const ms = game.times?.at(-1);
  return (
    <div class="totals" data-side={side}>
      <bdi class="whose">{nameOf(game)}</bdi>
      <span>{ms ? t("{moves} in {time}", { moves, time: clock(ms) }) : t(moves)}</span>
      {game.time && <TimeSplit time={game.time} ms={ms} />}
    </div>
  );
}

function Both({ pair, picker, children, ...screen }: Omit<Props, "games"> & { pair: Pair }) {
  const [one, beside] = pair;
  const playback = usePlayback(one.steps, stepInAddress(), { times: one.times, beside, speed: 2 });
  useKeptStep(playback);
  const { index, trunk, isPlaying } = playback;
  const moments = useMemo(() => momentsOf(pair), [pair]);
  const marks = useMemo(
    () => pair.map((_, side) => moments.filter((each) => each.side === side)),
    [pair],
  );

  // The two may have come to their last common position at different times.
  const split = useMemo(() => splitOf(pair), [pair]);
  const splitAt =
    split && Math.min(...split.seqs.map((seq, side) => frameBefore(trunk, side, seq + 1)));
  const [isSplitAsked, setSplitAsked] = useState(false);
  const showsSplit = split && isSplitAsked && index === splitAt && !isPlaying;
  useEffect(() => void (showsSplit || setSplitAsked(false)), [index]);
  const seqs = showsSplit ? split.seqs : playback.seqs;
  const isOnShow = ({ side, seq }: { side: number; seq: number }) =>
    !showsSplit && seqs[side] === seq - 1;
  const toneOf = (side: number) =>
    showsSplit ? "good" : marks[side]?.some(isOnShow) ? "bad" : undefined;
  const goTo = (frame: number, isSplit = false) => {
    setSplitAsked(isSplit);
    playback.show(frame);
  };
  return (
    <ReplayView
      {...screen}
      playback={playback}
      tables={
        <div class="tables">
          {pair.map((game, side) => (
            <Side
              key={side}
              {...{ game, side, playback }}
              seq={seqs[side] as number}
              tone={toneOf(side)}
            />
          ))}
        </div>
      }
      timeline={<Timeline playback={playback} games={pair} marks={marks} />}
    >
      <section class="panel gap">
        {picker}
        <h2>{verdictOf(pair)}</h2>
        <ul>
          {moments.map((moment) => (
            <li key={moment.label} data-side={moment.side}>
              <button
                type="button"
                class="plain whose"
                aria-current={isOnShow(moment)}
                onClick={() => goTo(frameBefore(trunk, moment.side, moment.seq))}
              >
                {moment.label}
              </button>
            </li>
          ))}
          <li>
            {split && splitAt !== null ? (
              <button
                type="button"
                class="plain"
                aria-current={Boolean(showsSplit)}
                onClick={() => goTo(splitAt, true)}
              >
                <SplitIcon />
                {t("Paths split at move {number}", { number: split.depth + 1 })}
              </button>
            ) : (
              <p class="aside">{t("Their paths never split.")}</p>
            )}
          </li>
        </ul>
      </section>
      {children}
      <section class="panel">
        {pair.map((game, side) => (
          <Totals key={side} game={game} side={side} />
        ))}
        <p class="aside">
          {t(
            "On the timeline, a bar is the time that a move took, and a curve is the moves still needed.",
          )}
        </p>
      </section>
    </ReplayView>
  );
}

function Alone({ game, title, back, children }: Omit<Props, "games"> & { game: Played }) {
  const { steps, times } = game;
  const playback = usePlayback(steps, stepInAddress(), { times });
  useKeptStep(playback);
  return (
    <ReplayView
      {...{ title, back, playback }}
      timeline={<GameTimeline playback={playback} game={game} marks={[]} />}
    >
      {children}
    </ReplayView>
  );
}

export function SideBySide({ games: [first, second], ...rest }: Props) {
  const games = useMemo(
    () => [first, second].flatMap((each) => (each ? [playedFrom(each)] : [])),
    [first, second],
  );
  return second ? (
    <Both pair={games as Pair} {...rest} />
  ) : (
    <Alone game={games[0] as Played} {...rest} />
  );
}
