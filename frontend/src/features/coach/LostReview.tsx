/** Reviews a game with no win left. The better move stays hidden until it is asked for. */

import { Dumbbell, Eye, Play, Puzzle, Shuffle, Undo2 } from "lucide-preact";
import { useLocation } from "preact-iso";
import type { Game, Review } from "../../net/types";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { sentences, t } from "../../words/messages";
import { useDealer } from "../dealing/useDealer";
import type { Playback } from "../playback/usePlayback";
import { isSecret } from "../results/deal";
import { canResume } from "../results/outcome";
import { BetterWay, RuleOfThumb } from "./Teaching";
import { takeBack } from "./takeBack";
import { usePractice } from "./usePractice";
import "./coach.css";

/** A win last existed after this move of the line, and at this seq. */
export interface Turning {
  depth: number;
  seq: number;
}

interface Props {
  game: Game;
  review: Review;
  playback: Playback;
  turning: Turning;
  isRevealed: boolean;
  onReveal(): void;
  onTry(): void;
}

function lastWinnable(depth: number, isProved: boolean): string {
  if (isProved) {
    return depth
      ? t("The game could last be won after move {depth}.", { depth })
      : t("The game could last be won at the deal.");
  }
  return depth
    ? t("A win is last known to have been open after move {depth}.", { depth })
    : t("A win is last known to have been open at the deal.");
}

export function LostReview(props: Props) {
  const { game, review, playback, turning, isRevealed, onReveal, onTry } = props;
  const { route } = useLocation();
  const { run, problem } = useAction();
  const practise = usePractice(game);
  const goBack = () =>
    run(async () => {
      await takeBack(game.id, game.line.slice(0, turning.depth));
      route(`/play/${game.id}`);
    });
  const line = review.winning_line;
  const reveal = () => {
    onReveal();
    playback.show(turning.seq);
  };
  const playOut = () => {
    onReveal();
    playback.playOut(t("The win"), turning.seq, line);
  };

  return (
    <>
      <p>{sentences(lastWinnable(turning.depth, review.proved), review.why?.text)}</p>
      <RuleOfThumb text={review.lesson} leadsTo={review} />
      {isRevealed && <BetterWay {...review} line={line} from={turning.seq} playback={playback} />}
      <div class="tiles">
        {canResume(game) && (
          <Button icon={Undo2} label={t("Take me back")} primary onClick={goBack} />
        )}
        {canResume(game) && (
          <Button
            icon={Puzzle}
            label={t("Try it yourself")}
            disabled={!line.length}
            onClick={onTry}
          />
        )}
        {game.mine && !canResume(game) && !isSecret(game) && (
          <Button
            icon={Dumbbell}
            label={t("Practise it")}
            primary
            onClick={() => run(() => practise(turning.seq))}
          />
        )}
        <Button icon={Eye} label={t("Better move")} disabled={!line.length} onClick={reveal} />
        <Button
          icon={Play}
          label={t("Play out the win")}
          disabled={!line.length}
          onClick={playOut}
        />
      </div>
      <ProblemNote problem={problem} />
    </>
  );
}

/** This is offered for a game that never had a win to go back to. */
export function NewDeal() {
  const { deal, problem } = useDealer();
  return (
    <>
      <Button icon={Shuffle} label={t("New deal")} primary onClick={() => deal()} />
      <ProblemNote problem={problem} />
    </>
  );
}
