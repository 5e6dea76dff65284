import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Game, Review, Shapes } from "../../net/types";
import type { Step } from "../../rules/log";
import { Button } from "../../ui/controls";
import { againstPar } from "../../ui/format";
import { keptSteps, movesInAll, placeName } from "../playback/numbering";
import type { Playback } from "../playback/usePlayback";
import "./coach.css";

const WORTH_READING = 3;

export const MOMENT_TAGS: Record<Shapes["Moment"]["kind"], string> = {
  cells_full: "cells full",
  small_card_in_empty_column: "small card",
  detour: "detour",
  long_think: "long think",
  undid_out_of_lost: "dead end",
};

interface Props {
  game: Game;
  review: Review;
  playback: Playback;
  steps: Step[];
}

export function WinReview({ game, review, playback, steps }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const { moments } = review;
  const par = review.par ?? game.par;
  const kept = keptSteps(steps);
  const nameOf = (step: Step) => `${placeName(step)}${kept.has(step) ? "" : " (undone)"}`;
  return (
    <>
      {par && (
        <p>
          {movesInAll(game)}, {againstPar(game.moves, par)}. Par is {par}, the shortest line that
          the solver found.
        </p>
      )}
      {!moments.length && <p>The coach found nothing to improve.</p>}
      <ol class="moments">
        {moments.slice(0, showsAll ? undefined : WORTH_READING).map(({ seq, kind, text, line }) => (
          <li key={`${kind} ${seq}`}>
            <button type="button" class="plain" onClick={() => playback.show(seq - 1)}>
              <span class="tag">
                {nameOf(steps[seq] as Step)}: {MOMENT_TAGS[kind]}
              </span>
              {text}
            </button>
            {line.length > 0 && (
              <Button
                icon={Play}
                label="See the better way"
                onClick={() => playback.playOut("The better way", seq - 1, line)}
              />
            )}
          </li>
        ))}
      </ol>
      {!showsAll && moments.length > WORTH_READING && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show {moments.length - WORTH_READING} more
        </button>
      )}
      {review.withheld && <p class="aside">The shorter ways are shown once the day has closed.</p>}
    </>
  );
}
