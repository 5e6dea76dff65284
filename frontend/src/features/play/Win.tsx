import { GraduationCap, Shuffle, Swords, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call } from "../../net/api";
import type { GameSession } from "../../session/GameSession";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { linkTo, Share } from "../../ui/Share";
import { useDealer } from "../dealing/useDealer";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { STANDING_NOTES } from "../results/standingNotes";
import "./win.css";

/** Lets the last cards land first. */
const DELAY_MS = 900;
const PIECES = Array.from({ length: 36 }, (_, index) => index);

interface Props {
  session: GameSession;
  ghostChoice: GhostChoice | null;
  onCoach(): void;
}

async function challengeLink(game: string): Promise<string> {
  const { id } = await call(api.POST("/api/v1/challenges/", { body: { game } }));
  return linkTo(`/challenge/${id}`);
}

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((index) => (
        <i
          key={index}
          style={{
            left: `${(index * 37) % 100}%`,
            animationDelay: `${((index * 53) % 140) / 100}s`,
          }}
        />
      ))}
    </div>
  );
}

export function Win({ session, ghostChoice, onCoach }: Props) {
  const [isOpen, setOpen] = useState(false);
  const { deal, problem } = useDealer();
  useEffect(() => {
    const timer = setTimeout(() => {
      setOpen(true);
      session.refresh(); // Par may have been found since.
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const game = session.game;
  const isSaved = game.status === "won";
  const result = game.daily
    ? `/daily/${game.daily}`
    : ghostChoice?.challenge && `/challenge/${ghostChoice.challenge}`;
  return (
    <>
      <Confetti />
      <div class="see-result">
        <Button icon={Trophy} label="See your result" primary onClick={() => setOpen(true)} />
      </div>
      {isOpen && (
        <Dialog title="You won!" class="win" onClose={() => setOpen(false)}>
          <img src="/static/icons/mark.svg" alt="" width="88" height="88" />
          <Figures
            of={[
              ["Time", clock(session.elapsed())],
              ["Moves", session.moves.value],
              ["Par (shortest found)", game.par ?? "–"],
            ]}
          />
          {!isSaved && (
            <Waiting>Not saved yet. Your win is kept here and will be sent again.</Waiting>
          )}
          {isSaved && game.standing && <p class="note">{STANDING_NOTES[game.standing]}</p>}
          {game.kind === "practice" && <p class="note">Practice leaves your record as it was.</p>}
          {isSaved && (
            <div class="stack">
              {result && (
                <LinkButton
                  icon={game.daily ? Trophy : Swords}
                  label={game.daily ? "See the leaderboard" : "Compare results"}
                  href={result}
                  primary
                />
              )}
              <Button icon={Shuffle} label="New deal" primary={!result} onClick={() => deal()} />
              <Button icon={GraduationCap} label="Review with the coach" onClick={onCoach} />
              {game.kind === "casual" && (
                <Share label="Challenge a friend" text={() => challengeLink(game.id)} />
              )}
            </div>
          )}
          <ProblemNote problem={problem} />
        </Dialog>
      )}
    </>
  );
}
