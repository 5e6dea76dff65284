/** Reviews a game that stopped short of a win: what to aim for, and the win from there. */

import { Dumbbell, Eye, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Review } from "../../net/types";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import type { Playback } from "../playback/usePlayback";
import { isSecret } from "../results/deal";
import { canResume } from "../results/outcome";
import { BetterWay } from "./Teaching";
import { usePractice } from "./usePractice";

interface Props {
  game: Game;
  review: Review;
  playback: Playback;
}

export function WinnableReview({ game, review, playback }: Props) {
  const [isShown, setShown] = useState(false);
  const { run, problem } = useAction();
  const practise = usePractice(game);
  const { seq, advice, steps, winning_line: line } = review;
  const showSteps = () => {
    setShown(true);
    playback.playOut(t("The win"), seq, line);
    playback.seek(0);
  };
  return (
    <>
      {advice && <p class="better">{advice}</p>}
      {isShown && <BetterWay advice="" steps={steps} line={line} from={seq} playback={playback} />}
      <div class="tiles">
        <Button
          icon={Play}
          label={t("Play out the win")}
          primary={!canResume(game)}
          onClick={() => playback.playOut(t("The win"), seq, line)}
        />
        <Button icon={Eye} label={t("First steps")} onClick={showSteps} />
        {game.mine && !canResume(game) && !isSecret(game) && (
          <Button
            icon={Dumbbell}
            label={t("Practise it")}
            onClick={() => run(() => practise(seq))}
          />
        )}
      </div>
      <ProblemNote problem={problem} />
    </>
  );
}
