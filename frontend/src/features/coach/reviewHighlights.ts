/** Works out what a review points out on the table. */

import type { Review } from "../../net/types";
import { isMove } from "../../rules/log";
import { highlightOf, lit } from "../../table/highlights";
import type { Highlight } from "../../table/PileView";
import type { Playback } from "../playback/usePlayback";

export function reviewHighlights(
  review: Review | undefined,
  { branch, index, step: { position } }: Playback,
  actions: string[],
  isRevealed: boolean,
): Highlight[] {
  if (!review) return [];
  const { losing_seq: losing, why } = review;
  const isLost = losing !== null && (branch?.from ?? index) >= losing - 1;
  const highlights = [lit(isLost && why ? why.never_uncovered : [])];
  const point = (move: string | null | undefined, tone: Highlight["tone"]) => {
    if (move && isMove(move)) highlights.push(highlightOf(position, move, tone));
  };
  const moment = review.moments.find((each) => each.seq === index + 1);
  if (branch) {
    point(branch.steps[index + 1]?.move, "good");
  } else if (moment?.is_fault) {
    highlights.push(lit([moment.hindered]));
    point(actions[index], "bad");
    point(moment.line[0], "good");
  } else if (moment?.kind === "good_move") {
    point(actions[index], "good");
  } else if (index + 1 === losing) {
    highlights.push(lit([review.hindered]));
    point(actions[index], "bad");
    if (isRevealed) point(review.better_move, "good");
  }
  return highlights;
}
