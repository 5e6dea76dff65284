/** Works out what a review points out on the table. */

import type { Review } from "../../net/types";
import { isMove } from "../../rules/log";
import { lit, markOf } from "../../table/marks";
import type { Mark } from "../../table/PileView";
import type { Playback } from "../playback/usePlayback";

export function reviewMarks(
  review: Review | undefined,
  { branch, index, step: { position } }: Playback,
  actions: string[],
  isRevealed: boolean,
): Mark[] {
  if (!review) return [];
  const { losing_seq: losing, why } = review;
  const isLost = losing !== null && (branch?.from ?? index) >= losing - 1;
  const marks = [lit(isLost && why ? why.never_uncovered : [])];
  const point = (move: string | null | undefined, tone: Mark["tone"]) => {
    if (move && isMove(move)) marks.push(markOf(position, move, tone));
  };
  const moment = review.moments.find((each) => each.seq === index + 1);
  if (branch) {
    point(branch.steps[index + 1]?.move, "good");
  } else if (moment?.is_fault) {
    marks.push(lit([moment.hindered]));
    point(actions[index], "bad");
    point(moment.line[0], "good");
  } else if (moment?.kind === "good_move") {
    point(actions[index], "good");
  } else if (index + 1 === losing) {
    marks.push(lit([review.hindered]));
    point(actions[index], "bad");
    if (isRevealed) point(review.better_move, "good");
  }
  return marks;
}
