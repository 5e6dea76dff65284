import type { Game, Review } from "../../net/types";
import { againstPar } from "../../ui/format";
import { sentences, t } from "../../words/messages";
import { movesInAll } from "../playback/numbering";
import { parSentence } from "../results/par";

export function WinReview({ game, review }: { game: Game; review: Review }) {
  const { par } = game;
  return (
    <>
      {par && (
        <p>
          {sentences(
            t("{moves}, {score}.", { moves: movesInAll(game), score: againstPar(game.moves, par) }),
            parSentence(par, game.par_proved),
          )}
        </p>
      )}
      {review.withheld && (
        <p class="aside">{t("The shorter ways are shown once the day has closed.")}</p>
      )}
    </>
  );
}
