import { ShieldCheck, Target } from "lucide-preact";
import type { Review } from "../../net/types";
import { percent } from "../../ui/format";
import { t } from "../../words/messages";
import "./coach.css";

export function Grade({ review, isWon }: { review: Review; isWon: boolean }) {
  return (
    <>
      {review.accuracy !== null && (
        <span class="tag grade" title={t("The progress made, against the moves spent on it")}>
          <Target /> {t("{share} accuracy", { share: percent(review.accuracy / 100) })}
        </span>
      )}
      {isWon && review.never_lost && (
        <span class="tag grade earned" title={t("No move, even an undone one, threw the win away")}>
          <ShieldCheck /> {t("never lost")}
        </span>
      )}
    </>
  );
}
