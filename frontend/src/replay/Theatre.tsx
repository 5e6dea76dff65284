/** A table that is watched, with its controls and a side for whatever explains it. */

import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { narrate } from "../rules/words";
import type { Mark } from "../table/PileView";
import { Table } from "../table/Table";
import { IconButton } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { type Reel, SPEEDS } from "./useReel";

interface Props {
  title: string;
  back: { href: string; label: string };
  reel: Reel;
  marks?: Mark[];
  children: ComponentChildren;
}

function Controls({ reel }: { reel: Reel }) {
  const { index, last, isPlaying, speed, branch } = reel;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
  return (
    <div class="reel">
      <input
        type="range"
        aria-label="Position in the game"
        max={last}
        value={index}
        onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="where">
        {index} / {last}
      </span>
      <IconButton icon={SkipBack} label="To the start" onClick={() => reel.seek(0)} />
      <IconButton icon={ChevronLeft} label="Step back" onClick={() => reel.nudge(-1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? "Pause" : "Play"}
        onClick={reel.toggle}
      />
      <IconButton icon={ChevronRight} label="Step forward" onClick={() => reel.nudge(1)} />
      <IconButton icon={SkipForward} label="To the end" onClick={() => reel.seek(last)} />
      <button
        type="button"
        class="icon speed"
        aria-label={`Speed ${speed}×`}
        onClick={() => reel.setSpeed(faster)}
      >
        {speed}×
      </button>
      {branch && (
        <button type="button" class="branch" onClick={() => reel.show(branch.from)}>
          {branch.name}: back to the game <X size={16} />
        </button>
      )}
    </div>
  );
}

export function Theatre({ title, back, reel, marks, children }: Props) {
  useKeys((key) => {
    if (key === "arrowleft" || key === "arrowright") reel.nudge(key === "arrowleft" ? -1 : 1);
    else if (key === "home" || key === "end") reel.seek(key === "home" ? 0 : reel.last);
    else if (key === " ") reel.toggle();
    else return false;
    return true;
  });
  return (
    <main class="theatre">
      <header>
        <a href={back.href}>
          <ChevronLeft />
          {back.label}
        </a>
        <h1>{title}</h1>
      </header>
      <div class="blanket">
        <Table position={reel.step.position} marks={marks} />
        <p class="unseen" aria-live="polite">
          {narrate(reel.step)}
        </p>
      </div>
      <Controls reel={reel} />
      <div class="side">{children}</div>
    </main>
  );
}
