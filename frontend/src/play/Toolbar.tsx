import {
  CircleHelp,
  CloudOff,
  Maximize,
  Pause,
  Play,
  RotateCcw,
  Volume2,
  VolumeX,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../ui/controls";
import { clock, count, gameTitle } from "../ui/format";
import { prefer, preferences } from "../ui/preferences";
import { useTicks } from "../ui/useTicks";
import type { Sitting } from "./sitting";
import { sound } from "./sound";

const UNSAVED_AFTER_MS = 1200;

function Timer({ sitting }: { sitting: Sitting }) {
  useTicks();
  return <strong role="timer">{clock(sitting.elapsed())}</strong>;
}

/** Quiet while confirmations keep up, so that it does not blink with every move. */
function Unsaved({ sitting: { link } }: { sitting: Sitting }) {
  const { seq, actions } = link.queue.value;
  const isWaiting = actions.length > 0;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), UNSAVED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [seq, isWaiting]);
  return (
    <span class="unsaved" role="status">
      {isWaiting && (isSlow || link.trouble.value) && (
        <>
          <CloudOff size={14} /> Not saved yet
        </>
      )}
    </span>
  );
}

function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function Toolbar({ sitting, onHelp }: { sitting: Sitting; onHelp(): void }) {
  const { isPaused, link } = sitting;
  const game = link.game.value;
  const { timer, sound: isAudible } = preferences.value;
  return (
    <header class="toolbar">
      <a class="brand" href="/" aria-label="Snowberry: the start screen">
        <img src="/static/icons/mark.svg" alt="" width="36" height="36" />
      </a>
      <div class="score">
        <h1>
          {gameTitle(game)}
          {game.daily && game.assisted && ", assisted"}
        </h1>
        <p>
          {timer && <Timer sitting={sitting} />}
          <span>{count(sitting.moves.value, "move")}</span>
        </p>
      </div>
      <Unsaved sitting={sitting} />
      <div class="tools">
        <IconButton
          icon={RotateCcw}
          label="Restart"
          disabled={!sitting.canUndo.value}
          onClick={() => sitting.restart()}
        />
        <IconButton
          icon={isPaused.value ? Play : Pause}
          label="Pause"
          pressed={isPaused.value}
          disabled={sitting.isWon.value}
          onClick={() => {
            isPaused.value = !isPaused.value;
          }}
        />
        <IconButton icon={CircleHelp} label="Help" onClick={onHelp} />
        <IconButton
          icon={isAudible ? Volume2 : VolumeX}
          label="Sound"
          pressed={isAudible}
          onClick={() => {
            prefer({ sound: !isAudible });
            sound("home");
          }}
        />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label="Fullscreen" onClick={toggleFullscreen} />
        )}
      </div>
    </header>
  );
}
