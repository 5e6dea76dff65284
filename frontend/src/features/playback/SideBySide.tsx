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
import { type Frame, frameBefore, type Played, playedFrom, type Recording } from "./frames";
import { GameTimeline } from "./GameTimeline";
import { splitOf } from "./gap";
import { type Moment, momentsOf, type Pair, verdictOf } from "./gapWords";
import { placeName } from "./numbering";
import { ReplayView } from "./ReplayView";
import { stepInAddress, useKeptStep } from "./stepInAddress";
import { Timeline } from "./Timeline";
import { TimeSplit } from "./TimeSplit";
import { type Playback, usePlayback } from "./usePlayback";
import { nameOf, standingAt, timelineKey } from "./words";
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
  /** The table is held apart from the clock, and its next move is pointed out in this tone. */
  tone?: Highlight["tone"];
}

function Side({ game, side, seq, playback, tone }: SideProps) {
  const step = game.steps[seq] as Step;
  const next = game.actions[seq];
  const [name, ms] = [nameOf(game), game.times?.[seq]];
  return (
    <section class="blanket" data-side={side} aria-label={name}>
      <header>
        <bdi class="whose">{name}</bdi>
        <span>
          {tone && ms !== undefined
            ? t("{place}, at {time}", { place: placeName(step), time: clock(ms) })
            : placeName(step)}
        </span>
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

/** While one is chosen, each table shows a position of its own, which they reached apart. */
interface Scene {
  label: string;
  /** It is one player's moment, or else where their paths split. */
  side?: number;
  frame: number;
  seqs: (number | undefined)[];
  tone: Highlight["tone"];
}

function scenesOf(pair: Pair, moments: Moment[], frames: Frame[]): Scene[] {
  const scenes = moments.map(
    ({ label, side, seq, alike, tone }): Scene => ({
      label,
      side,
      frame: frameBefore(frames, side, seq),
      seqs: side ? [alike, seq - 1] : [seq - 1, alike],
      tone: tone === "bad" ? "bad" : "lit",
    }),
  );
  const split = splitOf(pair);
  if (!split) return scenes;
  const label = t("Paths split at move {number}", { number: split.depth + 1 });
  const frame = Math.min(...split.seqs.map((seq, side) => frameBefore(frames, side, seq + 1)));
  return [...scenes, { label, frame, seqs: split.seqs, tone: "lit" }];
}

function Both({ pair, picker, children, ...screen }: Omit<Props, "games"> & { pair: Pair }) {
  const [one, beside] = pair;
  const playback = usePlayback(one.steps, stepInAddress(), { times: one.times, beside, speed: 2 });
  useKeptStep(playback);
  const { index, trunk, isPlaying } = playback;
  const { marks, scenes } = useMemo(() => {
    const moments = momentsOf(pair);
    const marks = pair.map((_, side) => moments.filter((each) => each.side === side));
    return { marks, scenes: scenesOf(pair, moments, trunk) };
  }, [pair]);
  const [chosen, choose] = useState<string>();
  const scene = scenes.find(
    ({ label, frame }) => label === chosen && frame === index && !isPlaying,
  );
  useEffect(() => void (scene || choose(undefined)), [index]);
  return (
    <ReplayView
      {...screen}
      playback={playback}
      tables={
        <div class="tables">
          {pair.map((game, side) => {
            const held = scene?.seqs[side];
            const tone = scene?.side === side ? scene.tone : "lit";
            return (
              <Side
                key={side}
                {...{ game, side, playback }}
                seq={held ?? (playback.seqs[side] as number)}
                tone={held === undefined ? undefined : tone}
              />
            );
          })}
        </div>
      }
      timeline={<Timeline playback={playback} games={pair} marks={marks} />}
    >
      <section class="panel gap">
        {picker}
        <h2>{verdictOf(pair)}</h2>
        <ul>
          {scenes.map(({ label, side, frame }) => (
            <li key={label} data-side={side}>
              <button
                type="button"
                class={side === undefined ? "plain" : "plain whose"}
                aria-current={label === scene?.label}
                onClick={() => {
                  choose(label);
                  playback.show(frame);
                }}
              >
                {side === undefined && <SplitIcon />}
                {label}
              </button>
            </li>
          ))}
        </ul>
      </section>
      {children}
      <section class="panel">
        {pair.map((game, side) => (
          <Totals key={side} game={game} side={side} />
        ))}
        <p class="aside">{timelineKey(playback.isTimed)}</p>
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
