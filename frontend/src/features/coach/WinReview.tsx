import type { Game, Review } from "../../net/types";
import { againstPar } from "../../ui/format";
import { movesInAll } from "../playback/numbering";
import { parWords } from "../results/par";

export function WinReview({ game, review }: { game: Game; review: Review }) {
  const { par } = game;
  return (
    <>
      {par && (
        <p>
          {movesInAll(game)}, {againstPar(game.moves, par)}. Par is {parWords(par, game.par_proved)}
          .
        </p>
      )}
      {review.withheld && <p class="aside">The shorter ways are shown once the day has closed.</p>}
    </>
  );
}
