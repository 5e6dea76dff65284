/** Shows a table that is watched, with its controls and a side for whatever explains it. */

import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Highlight } from "../../table/PileView";
import { Table } from "../../table/Table";
import { type Back, BackHeader } from "../../ui/BackHeader";
import { IconButton } from "../../ui/controls";
import { clock, numeral } from "../../ui/format";
import { useKeys } from "../../ui/useKeys";
import { type Phrase, phrase, t } from "../../words/messages";
import { narrate } from "../../words/moves";
import { placeName } from "./numbering";
import { type Playback, SPEEDS } from "./usePlayback";
import "./replay-view.css";

interface Props {
  title: string;
  back: Back;
  /** Names what a branch leaves, such as "the game". */
  trunk?: Phrase;
  playback: Playback;
  highlights?: Highlight[];
  /** Two games' tables take the place of the one. */
  tables?: ComponentChildren;
  /** A game's timeline takes the place of the plain slider. */
  timeline?: ComponentChildren;
  children: ComponentChildren;
}

function Slider({ playback: { index, last, step, seek } }: { playback: Playback }) {
  return (
    <>
      <input
        type="range"
        aria-label={t("Position in the game")}
        aria-valuetext={placeName(step)}
        max={last}
        value={index}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="where">{placeName(step)}</span>
    </>
  );
}

function Clock({ playback }: { playback: Playback }) {
  const { branch, trunk } = playback;
  return (
    <span class="clock" role="timer">
      {clock(branch ? (trunk[branch.from]?.ms ?? 0) : playback.clock.value)}
    </span>
  );
}

function Buttons({ playback }: { playback: Playback }) {
  const { last, isPlaying, speed } = playback;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
  return (
    <div class="buttons">
      {playback.isTimed && <Clock playback={playback} />}
      <IconButton icon={SkipBack} label={t("To the start")} onClick={() => playback.seek(0)} />
      <IconButton icon={ChevronLeft} label={t("Step back")} onClick={() => playback.nudge(-1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t("Pause") : t("Play", { context: "playback" })}
        onClick={playback.toggle}
      />
      <IconButton icon={ChevronRight} label={t("Step forward")} onClick={() => playback.nudge(1)} />
      <IconButton icon={SkipForward} label={t("To the end")} onClick={() => playback.seek(last)} />
      <button
        type="button"
        class="icon speed"
        aria-label={t("Speed {speed}×", { speed })}
        onClick={() => playback.setSpeed(faster)}
      >
        {numeral(speed)}×
      </button>
    </div>
  );
}

export function ReplayView({
  title,
  back,
  trunk = phrase("the game"),
  playback,
  highlights,
  tables,
  timeline,
  children,
}: Props) {
  useKeys((key) => {
    if (key === "arrowleft" || key === "arrowright") playback.nudge(key === "arrowleft" ? -1 : 1);
    else if (key === "home" || key === "end") playback.seek(key === "home" ? 0 : playback.last);
    else if (key === " ") playback.toggle();
    else return false;
    return true;
  });
  const { branch, longest } = playback;
  return (
    <main
      class={tables ? "table-screen replay side-by-side" : "table-screen replay"}
      style={{ "--longest": longest }}
    >
      <BackHeader {...back}>
        <h1 class={branch ? "unseen" : undefined}>{title}</h1>
        {branch && (
          <button type="button" class="branch" onClick={() => playback.show(branch.from)}>
            {t("{branch}: back to {trunk}", { branch: branch.name, trunk })} <X size={16} />
          </button>
        )}
      </BackHeader>
      {tables ?? (
        <div class="blanket">
          <Table
            position={playback.step.position}
            unsettled={playback.step.unsettled}
            highlights={highlights}
            longest={longest}
          />
          <p class="unseen" aria-live="polite">
            {narrate(playback.step)}
          </p>
        </div>
      )}
      <div class="playback">
        {timeline ?? <Slider playback={playback} />}
        <Buttons playback={playback} />
      </div>
      <div class="sidebar">{children}</div>
    </main>
  );
}
