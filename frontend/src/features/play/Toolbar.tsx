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
import { clock } from "../../ui/format";
import { toggleFullscreen } from "../../ui/fullscreen";
import { prefer, preferences } from "../../ui/preferences";
import { useTicks } from "../../ui/useTicks";
import { gameTitle, wayOf } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { sound } from "./sound";
import "./toolbar.css";

const UNSAVED_AFTER_MS = 1200;

function Timer({ session }: { session: GameSession }) {
  useTicks();
  return <strong role="timer">{clock(session.elapsed())}</strong>;
}

function Moves({ session }: { session: GameSession }) {
  return <span>{t(moveCount(session.moves.value))}</span>;
}

/** Stays quiet while confirmations keep up, so that it does not blink with every move. */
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
          <CloudOff size={14} /> {t("Not saved yet")}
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
  const name = title ?? gameTitle(game);
  const isPaused = session.isPaused.value;
  const { timer, sound: isAudible } = preferences.value;
  return (
    <header class="toolbar">
      <a class="brand" href="/" aria-label={t("Snowberry: the start screen")}>
        <img src="/static/icons/mark.svg" alt="" width="36" height="36" />
      </a>
      <div class="score">
        <h1>
          {game.terms.help === "unranks" && game.assisted
            ? t("{title}, assisted", { title: name })
            : name}
        </h1>
        <p>
          {timer && !wayOf(game).hidesClock?.(game) && <Timer session={session} />}
          <Moves session={session} />
        </p>
      </div>
      {children}
      <Unsaved session={session} />
      <div class="tools">
        {game.terms.undo && (
          <Button
            icon={SkipBack}
            label={t("Restart")}
            disabled={!session.canUndo.value}
            onClick={() => session.restart()}
          />
        )}
        <IconButton
          icon={isPaused ? Play : Pause}
          label={t("Pause")}
          pressed={isPaused}
          disabled={session.hasEnded.value}
          onClick={() => session.setPaused(!isPaused)}
        />
        <IconButton icon={CircleHelp} label={t("Help")} onClick={onHelp} />
        <IconButton
          icon={isAudible ? Volume2 : VolumeX}
          label={t("Sound")}
          pressed={isAudible}
          onClick={() => {
            prefer({ sound: !isAudible });
            sound("home");
          }}
        />
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t("Fullscreen")} onClick={toggleFullscreen} />
        )}
      </div>
    </header>
  );
}
