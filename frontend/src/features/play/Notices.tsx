/** The status line tells of refusals, hints, and a game that cannot go on. */

import { Flag, GraduationCap, Shuffle, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { me } from "../../net/me";
import { canMove } from "../../rules/moves";
import type { GameSession } from "../../session/GameSession";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { accountPage } from "../../ui/accountPage";
import { Button } from "../../ui/controls";
import { wayOf } from "../../ways/registry";
import { phrase, sentences, t } from "../../words/messages";
import type { Announcer } from "./announcer";
import type { Hints } from "./hints";
import { useCircleNotice } from "./useCircleNotice";
import { useTapOffer } from "./useTapOffer";
import "./notices.css";

const LEFT = phrase("You left this game. Your next move resumes it.");

interface Props {
  session: GameSession;
  announcer: Announcer;
  hints: Hints;
  onCoach(): void;
  /** This is missing in a way to play that has its own ending, and leads on by itself. */
  onDeal?(): void;
  onResign(): void;
}

/** Says that a game cannot be won from here, and offers each way on that would do something. */
function DeadEnd({ text, session, onCoach, onDeal, onResign }: Props & { text: string }) {
  const { terms } = session.game;
  const [isOver, canUndo] = [session.isOver.value, session.canUndo.value];
  const hasCoach = isOver || (terms.help !== "none" && session.step.value.depth > 0);
  // A game on the server's clock is not left by the way: it would run on.
  const canLeave = onDeal && (isOver || terms.clock === "player");
  return (
    <>
      <p>{text}</p>
      <div class="row">
        {canUndo && <Button icon={Undo2} label={t("Undo")} onClick={() => session.undo()} />}
        {hasCoach && (
          <Button icon={GraduationCap} label={t("Coach")} primary={canUndo} onClick={onCoach} />
        )}
        {canLeave && (
          <Button icon={Shuffle} label={t("New deal")} primary={!canUndo} onClick={onDeal} />
        )}
        {!onDeal && terms.undo && <Button icon={Flag} label={t("Resign")} onClick={onResign} />}
      </div>
    </>
  );
}

export function Notices(props: Props) {
  const { session, announcer, hints } = props;
  const { position, depth } = session.step.value;
  const hasNoMove = useMemo(() => !canMove(position), [position]);
  const message = announcer.message.value;
  const advice = hints.advice.value;
  const { trouble } = session;
  const circle = useCircleNotice(session, hints);
  const tapOffer = useTapOffer(session, announcer);

  function content(): ComponentChildren {
    if (session.isPaused.value || session.isLeft.value) return null;
    if (trouble && !trouble.isPassing && isOnlyInThisTab.value) {
      return (
        <p>
          {sentences(
            trouble.message,
            t("Keep this tab open: the browser will not store your moves."),
          )}
        </p>
      );
    }
    if (trouble?.code === "start_refused") return <p>{message?.text ?? trouble.message}</p>;
    if (trouble?.code === "not_found" && !me.value.is_guest) {
      return (
        <p>
          {t("This game is from before you signed in. Its last moves are kept on this device.")}
        </p>
      );
    }
    if (trouble && !trouble.isPassing) {
      return (
        <p>
          {t("You are signed out, and your last moves are kept on this device.")}{" "}
          <a href={accountPage("login")}>{t("Sign in to save them")}</a>
        </p>
      );
    }
    if (message) return <p>{message.text}</p>;
    if (session.isWon.value) return null;
    if (session.isOver.value)
      return props.onDeal && <DeadEnd {...props} text={t("This game is over.")} />;
    if (hasNoMove) return <DeadEnd {...props} text={t("No move is left.")} />;
    if (advice?.isLost) {
      return <DeadEnd {...props} text={depth ? advice.text : t("Nobody can win this deal.")} />;
    }
    if (trouble && isOnlyInThisTab.value) {
      return (
        <p>
          {t("This browser will not store your moves. Keep the tab open until they are saved.")}
        </p>
      );
    }
    if (hints.isThinking.value) return <p class="slow">{t("Looking for a win…")}</p>;
    if (advice) return <p>{advice.text}</p>;
    if (session.game.status === "abandoned" && !session.unsent) {
      return <p>{t(wayOf(session.game).onceLapsed ?? LEFT)}</p>;
    }
    return circle || tapOffer;
  }

  const notice = content();
  return (
    <div class="notices" role="status">
      {notice && <div class="notice">{notice}</div>}
    </div>
  );
}

export function Speech({ announcer }: { announcer: Announcer }) {
  const speech = announcer.speech.value;
  // A new element each time, so that the same words are spoken again.
  return (
    <div class="unseen" aria-live="polite" data-speech>
      <p key={speech}>{speech.text}</p>
    </div>
  );
}
