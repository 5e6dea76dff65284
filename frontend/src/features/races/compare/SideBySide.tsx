/** Two games of one deal are replayed on one clock. */

import { ChevronLeft, ChevronRight, Pause, Play, Snowflake, Split } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Shapes } from "../../../net/types";
import { isMove, type Step } from "../../../rules/log";
import { highlightOf } from "../../../table/highlights";
import { Table } from "../../../table/Table";
import { Button, IconButton } from "../../../ui/controls";
import { clock } from "../../../ui/format";
import { useKeys } from "../../../ui/useKeys";
import { t } from "../../../words/messages";
import { narrate } from "../../../words/moves";
import { placeName } from "../../playback/numbering";
import { longestColumn } from "../../playback/usePlayback";
import { NeededLines, type ReplayProps } from "./NeededLines";
import { seqAt, splitOf, type Timeline, timelineOf } from "./timelines";
import { type SharedClock, useSharedClock } from "./useSharedClock";

type Replay = Shapes["RaceReplay"];

function stateText({ won, held, elapsed_ms, actions, needed, status }: Replay, seq: number) {
  if (won && seq === actions.length) {
    const time = clock(elapsed_ms);
    return held ? t("won in {time}, held", { time }) : t("won in {time}", { time });
  }
  const count = needed[seq];
  if (typeof count === "number") return t(["{count} move to go", "{count} moves to go"], { count });
  if (count === "lost") return t("no win left");
  return status === "pending" ? t("the coach is looking…") : t("moves to go not known");
}

interface SideProps {
  game: Replay;
  timeline: Timeline;
  time: SharedClock;
  side: number;
  longest: number;
}

function Side({ game, timeline, time, side, longest }: SideProps) {
  const pinned = time.seqs?.[side];
  const seq = pinned ?? seqAt(timeline, time.ms);
  const step = timeline.steps[seq] as Step;
  const next = pinned === undefined ? undefined : game.actions[seq]?.do;
  const tone = seq + 1 === game.losing_seq ? "bad" : "good";
  const highlights = next && isMove(next) ? [highlightOf(step.position, next, tone)] : undefined;
  return (
    <section class="blanket side" data-side={side} aria-label={game.player}>
      <header>
        <bdi>{game.player}</bdi>
        <span>{placeName(step)}</span>
        <strong data-lost={game.needed[seq] === "lost" || undefined}>{stateText(game, seq)}</strong>
      </header>
      <Table
        position={step.position}
        unsettled={step.unsettled}
        highlights={highlights}
        longest={longest}
      />
      <p class="unseen" aria-live={time.isPlaying ? "off" : "polite"}>
        {t("{name}: {sentence}", { name: game.player, sentence: narrate(step) })}
      </p>
    </section>
  );
}

function TurningPoints({ games, timelines, time }: ReplayProps) {
  const split = useMemo(() => splitOf(timelines), []);
  const movedAt = (side: number, seq: number) => timelines[side]?.times[seq + 1] ?? 0;
  return (
    <div class="turning-points">
      {split ? (
        <Button
          icon={Split}
          label={t("Paths split at move {number}", { number: split.depth + 1 })}
          onClick={() =>
            time.seek(Math.min(...split.seqs.map((seq, side) => movedAt(side, seq))), split.seqs)
          }
        />
      ) : (
        <p class="aside">{t("Their paths never split.")}</p>
      )}
      {games.map(({ player, losing_seq: losing }, side) => {
        if (!losing) return null;
        const ms = movedAt(side, losing - 1);
        const seqs = games.map((_, each) => (each === side ? losing - 1 : undefined));
        const label = t("{name}’s game died at {time}", { name: player, time: clock(ms) });
        return (
          <Button key={side} icon={Snowflake} label={label} onClick={() => time.seek(ms, seqs)} />
        );
      })}
    </div>
  );
}

export function SideBySide({ games }: { games: Replay[] }) {
  const timelines = useMemo(
    () => games.map(({ start, actions }) => timelineOf(start, actions)),
    [],
  );
  const longest = useMemo(() => longestColumn(timelines.flatMap(({ steps }) => steps)), []);
  const time = useSharedClock(timelines);
  useKeys((key) => {
    if (key === " ") time.toggle();
    else if (key === "arrowleft") time.nudge(-1);
    else if (key === "arrowright") time.nudge(1);
    else return false;
    return true;
  });
  return (
    <div class="side-by-side" style={{ "--longest": longest }}>
      {games.map((game, side) => (
        <Side
          key={side}
          {...{ game, time, side, longest }}
          timeline={timelines[side] as Timeline}
        />
      ))}
      <div class="one-clock">
        <IconButton icon={ChevronLeft} label={t("Step back")} onClick={() => time.nudge(-1)} />
        <IconButton
          icon={time.isPlaying ? Pause : Play}
          label={time.isPlaying ? t("Pause") : t("Play", { context: "replay" })}
          onClick={time.toggle}
        />
        <IconButton icon={ChevronRight} label={t("Step forward")} onClick={() => time.nudge(1)} />
        <input
          type="range"
          aria-label={t("Time since the deal")}
          aria-valuetext={clock(time.ms)}
          max={Math.ceil(time.end / 1000)}
          value={Math.ceil(time.ms / 1000)}
          onInput={({ currentTarget }) => time.seek(1000 * currentTarget.valueAsNumber)}
        />
        <span class="race-clock">{clock(time.ms)}</span>
        <button
          type="button"
          class="icon"
          aria-label={t("Speed {speed}×", { speed: time.speed })}
          onClick={time.changeSpeed}
        >
          {time.speed}×
        </button>
      </div>
      <section class="panel">
        <TurningPoints games={games} timelines={timelines} time={time} />
        <NeededLines games={games} timelines={timelines} time={time} />
      </section>
    </div>
  );
}
