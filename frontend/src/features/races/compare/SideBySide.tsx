/** Two games of one deal, replayed on one clock. */

import { ChevronLeft, ChevronRight, Pause, Play, Snowflake, Split } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Shapes } from "../../../net/types";
import { isMove, type Step } from "../../../rules/log";
import { markOf } from "../../../table/marks";
import { Table } from "../../../table/Table";
import { Button, IconButton } from "../../../ui/controls";
import { clock, count } from "../../../ui/format";
import { useKeys } from "../../../ui/useKeys";
import { narrate } from "../../../words/moves";
import { placeName } from "../../playback/numbering";
import { longestColumn } from "../../playback/usePlayback";
import { type Course, courseOf, seqAt, splitOf } from "./courses";
import { NeededLines } from "./NeededLines";
import { type SharedClock, useSharedClock } from "./useSharedClock";

type Replay = Shapes["RaceReplay"];

function stateText({ won, held, elapsed_ms, actions, needed, status }: Replay, seq: number) {
  if (won && seq === actions.length) return `won in ${clock(elapsed_ms)}${held ? ", held" : ""}`;
  const left = needed[seq];
  if (typeof left === "number") return `${count(left, "move")} to go`;
  if (left === "lost") return "no win left";
  return status === "pending" ? "the coach is looking…" : "moves to go not known";
}

interface SideProps {
  game: Replay;
  course: Course;
  time: SharedClock;
  side: number;
  longest: number;
}

function Side({ game, course, time, side, longest }: SideProps) {
  const held = time.seqs?.[side];
  const seq = held ?? seqAt(course, time.ms);
  const step = course.steps[seq] as Step;
  const next = held === undefined ? undefined : game.actions[seq]?.do;
  const tone = seq + 1 === game.losing_seq ? "bad" : "good";
  const marks = next && isMove(next) ? [markOf(step.position, next, tone)] : undefined;
  return (
    <section class="blanket side" data-side={side} aria-label={game.player}>
      <header>
        <bdi>{game.player}</bdi>
        <span>{placeName(step)}</span>
        <strong data-lost={game.needed[seq] === "lost" || undefined}>{stateText(game, seq)}</strong>
      </header>
      <Table position={step.position} unsettled={step.unsettled} marks={marks} longest={longest} />
      <p class="unseen" aria-live={time.isPlaying ? "off" : "polite"}>
        {game.player}: {narrate(step)}
      </p>
    </section>
  );
}

function Moments({
  games,
  courses,
  time,
}: {
  games: Replay[];
  courses: Course[];
  time: SharedClock;
}) {
  const split = useMemo(() => splitOf(courses), []);
  const movedAt = (side: number, seq: number) => courses[side]?.times[seq + 1] ?? 0;
  return (
    <div class="turning-points">
      {split ? (
        <Button
          icon={Split}
          label={`Paths split at move ${split.depth + 1}`}
          onClick={() =>
            time.seek(Math.min(...split.seqs.map((seq, side) => movedAt(side, seq))), split.seqs)
          }
        />
      ) : (
        <p class="aside">Their paths never split.</p>
      )}
      {games.map(({ player, losing_seq: losing }, side) => {
        if (!losing) return null;
        const ms = movedAt(side, losing - 1);
        const seqs = games.map((_, each) => (each === side ? losing - 1 : undefined));
        const label = `${player}’s game died at ${clock(ms)}`;
        return (
          <Button key={side} icon={Snowflake} label={label} onClick={() => time.seek(ms, seqs)} />
        );
      })}
    </div>
  );
}

export function SideBySide({ games }: { games: Replay[] }) {
  const courses = useMemo(() => games.map(({ start, actions }) => courseOf(start, actions)), []);
  const longest = useMemo(() => longestColumn(courses.flatMap(({ steps }) => steps)), []);
  const time = useSharedClock(courses);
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
        <Side key={side} {...{ game, time, side, longest }} course={courses[side] as Course} />
      ))}
      <div class="one-clock">
        <IconButton icon={ChevronLeft} label="Step back" onClick={() => time.nudge(-1)} />
        <IconButton
          icon={time.isPlaying ? Pause : Play}
          label={time.isPlaying ? "Pause" : "Play"}
          onClick={time.toggle}
        />
        <IconButton icon={ChevronRight} label="Step forward" onClick={() => time.nudge(1)} />
        <input
          type="range"
          aria-label="Time since the deal"
          aria-valuetext={clock(time.ms)}
          max={Math.ceil(time.end / 1000)}
          value={Math.ceil(time.ms / 1000)}
          onInput={({ currentTarget }) => time.seek(1000 * currentTarget.valueAsNumber)}
        />
        <span class="race-clock">{clock(time.ms)}</span>
        <button
          type="button"
          class="icon"
          aria-label={`Speed ${time.speed}×`}
          onClick={time.changeSpeed}
        >
          {time.speed}×
        </button>
      </div>
      <section class="panel">
        <Moments games={games} courses={courses} time={time} />
        <NeededLines games={games} courses={courses} time={time} />
      </section>
    </div>
  );
}
