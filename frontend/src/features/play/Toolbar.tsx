import {
  CircleHelp,
  CloudOff,
  Maximize,
  Pause,
  Play,
  SkipBack,
  Volume2,
  VolumeX,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSession } from "../../session/GameSession";
import { Button, IconButton } from "../../ui/controls";
import { clock, count, gameTitle } from "../../ui/format";
import { toggleFullscreen } from "../../ui/fullscreen";
import { prefer, preferences } from "../../ui/preferences";
import { useTicks } from "../../ui/useTicks";
import { sound } from "./sound";
import "./toolbar.css";

const UNSAVED_AFTER_MS = 1200;

function Timer({ session }: { session: GameSession }) {
  useTicks();
  return <strong role="timer">{clock(session.elapsed())}</strong>;
}

function Moves({ session }: { session: GameSession }) {
  return <span>{count(session.moves.value, "move")}</span>;
}

/** Quiet while confirmations keep up, so that it does not blink with every move. */
function Unsaved({ session }: { session: GameSession }) {
  const seq = session.unsent?.seq;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), UNSAVED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [seq]);
  return (
    <span class="unsaved" role="status">
      {session.unsent && (isSlow || session.trouble) && (
        <>
          <CloudOff size={14} /> Not saved yet
        </>
      )}
    </span>
  );
}

interface Props {
  session: GameSession;
  title?: string;
  onHelp(): void;
  children: ComponentChildren;
}

export function Toolbar({ session, title, onHelp, children }: Props) {
  const { game } = session;
  const isPaused = session.isPaused.value;
  const { timer, sound: isAudible } = preferences.value;
  return (
    <header class="toolbar">
      <a class="brand" href="/" aria-label="Snowberry: the start screen">
        <img src="/static/icons/mark.svg" alt="" width="36" height="36" />
      </a>
      <div class="score">
        <h1>
          {title ?? gameTitle(game)}
          {game.terms.help === "unranks" && game.assisted && ", assisted"}
        </h1>
        <p>
          {timer && <Timer session={session} />}
          <Moves session={session} />
        </p>
      </div>
      {children}
      <Unsaved session={session} />
      <div class="tools">
        {game.terms.undo && (
          <Button
            icon={SkipBack}
            label="Restart"
            disabled={!session.canUndo.value}
            onClick={() => session.restart()}
          />
        )}
        <IconButton
          icon={isPaused ? Play : Pause}
          label="Pause"
          pressed={isPaused}
          disabled={session.hasEnded.value}
          onClick={() => session.setPaused(!isPaused)}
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
