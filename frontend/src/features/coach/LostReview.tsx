/** The coach on a game with no win left. The better move stays hidden until it is asked for. */

import { Dumbbell, Eye, Play, Puzzle, Undo2 } from "lucide-preact";
import { useLocation } from "preact-iso";
import { postAll } from "../../net/games";
import type { Game, Review } from "../../net/types";
import { UNDO } from "../../rules/log";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import type { Playback } from "../playback/usePlayback";
import { isSecret } from "../results/deal";
import { canResume } from "../results/outcome";
import { usePractice } from "./usePractice";
import "./coach.css";

interface Props {
  game: Game;
  review: Review;
  playback: Playback;
  /** Where a win last existed: after which move of the line, and at which seq. */
  turning: { depth: number; seq: number };
  isRevealed: boolean;
  onReveal(): void;
}

export function LostReview({ game, review, playback, turning, isRevealed, onReveal }: Props) {
  const { route } = useLocation();
  const { run, problem } = useAction();
  const practise = usePractice(game);
  const takeBack = (asExercise: boolean) =>
    run(async () => {
      const undo = { do: UNDO, at: game.played_ms };
      const actions = Array.from({ length: game.line.length - turning.depth }, () => undo);
      await postAll(game.id, { seq: game.seq, actions });
      route(`/play/${game.id}${asExercise ? `?try=${game.seq + actions.length}` : ""}`);
    });
  const reveal = () => {
    onReveal();
    playback.show(turning.seq);
  };
  const when = turning.depth ? `after move ${turning.depth}` : "at the deal";
  return (
    <>
      <p>
        {review.proved ? "The game could last be won" : "A win is last known to have been open"}{" "}
        {when}. {isRevealed && <span class="better">{review.advice}</span>}
      </p>
      {review.withheld ? (
        <p class="aside">The better move and the win are shown once the day has closed.</p>
      ) : (
        <div class="tiles">
          {canResume(game) && (
            <Button icon={Undo2} label="Take me back" primary onClick={() => takeBack(false)} />
          )}
          {canResume(game) && (
            <Button icon={Puzzle} label="Try it yourself" onClick={() => takeBack(true)} />
          )}
          {game.mine && !canResume(game) && !isSecret(game) && (
            <Button
              icon={Dumbbell}
              label="Practise it"
              primary
              onClick={() => run(() => practise(turning.seq))}
            />
          )}
          <Button icon={Eye} label="Better move" onClick={reveal} />
          <Button
            icon={Play}
            label="Play out the win"
            onClick={() => playback.playOut("The win", turning.seq, review.winning_line)}
          />
        </div>
      )}
      <ProblemNote problem={problem} />
    </>
  );
}
