/** Works out what a review points out on a replay's timeline. */

import type { Review, Shapes } from "../../net/types";
import { type Phrase, phrase, t } from "../../words/messages";
import type { Mark } from "../playback/marks";

export const MOMENT_TAGS: Record<Shapes["Moment"]["kind"], Phrase> = {
  cells_full: phrase("cells full"),
  small_card_in_empty_column: phrase("small card"),
  detour: phrase("detour"),
  long_think: phrase("long think"),
  undid_out_of_lost: phrase("dead end"),
  took_back: phrase("went back"),
  good_move: phrase("good move"),
};

export function marksOf(review: Review | undefined): Mark[] {
  const moments = (review?.moments ?? []).map(({ seq, kind, is_fault }): Mark => {
    const tone = is_fault ? "bad" : kind === "good_move" ? "good" : "note";
    return { seq, label: t(MOMENT_TAGS[kind]), tone };
  });
  const seq = review?.losing_seq;
  return seq ? [{ seq, label: t("lost here"), tone: "bad" }, ...moments] : moments;
}
