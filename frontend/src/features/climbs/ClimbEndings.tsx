/** These dialogs open when a deal of the climb is won, and when one ends it. */

import { ArrowUpRight, GraduationCap, MountainSnow, Tent } from "lucide-preact";
import type { Game } from "../../net/types";
import { Button, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { useKeys } from "../../ui/useKeys";
import { levelWord, moveCount } from "../../words/games";
import { phrase, sentences, t } from "../../words/messages";
import { useReview } from "../coach/useReview";
import { CheckLink } from "../moderation/CheckLink";
import type { Seat } from "../play/screenParts";
import { outcomeOf } from "../results/outcome";
import { PerfectTag } from "../results/PerfectTag";
import { type Climbing, levelOf, useClimbOn } from "./climbing";
import { Mountain } from "./Mountain";

const HELD_NOTE = phrase(
  "A win has no rank for now. Your climb goes on, but the lists and your best count only the wins before it, unless it is released.",
);

export function NoRankNote({ latest }: { latest: Game }) {
  return (
    <p class="note">
      {t(HELD_NOTE)} <CheckLink latest={latest} />
    </p>
  );
}

interface Props extends Seat {
  climbing?: Climbing;
  onClose(): void;
}

function newsOf(length: number, { latest, to_beat, stages }: Climbing): string {
  const next = levelOf(length + 1, stages);
  const ahead =
    next === levelOf(length, stages)
      ? t("The next is {level} too.", { level: levelWord(next) })
      : t("It gets steeper: the next is {level}.", { level: levelWord(next) });
  if (!to_beat || latest?.held) return ahead;
  if (length > to_beat) return sentences(t("You have never been this high."), ahead);
  if (length === to_beat) return sentences(t("That equals your best."), ahead);
  return sentences(t("{count} more to equal your best.", { count: to_beat - length }), ahead);
}

export function RungWon({ session, climbing, onClose }: Props) {
  const { climbOn, busy, problem } = useClimbOn(climbing?.latest, session);
  useKeys((key) => {
    const goesOn = key === "n" || key === "f2";
    if (goesOn) climbOn();
    return goesOn;
  }, "win");
  const { game } = session;
  const length = climbing?.latest?.rung;
  return (
    <Dialog
      title={
        length ? t(["{count} deal up!", "{count} deals up!"], { count: length }) : t("You won!")
      }
      class="win"
      onClose={onClose}
    >
      {length && <Mountain length={length} toBeat={climbing.to_beat} stages={climbing.stages} />}
      <div class="stack">
        <p>
          {t("Won in {moves} and {time}.", {
            moves: moveCount(session.moves.value),
            time: clock(session.elapsed()),
          })}{" "}
          {game.perfect && <PerfectTag />}
        </p>
        {length && <p class="verdict">{newsOf(length, climbing)}</p>}
        <Button
          icon={ArrowUpRight}
          label={t("Next deal")}
          primary
          disabled={busy}
          onClick={climbOn}
        />
        <LinkButton icon={Tent} label={t("Rest for now")} href="/climb" />
      </div>
      {(game.standing === "held" || climbing?.latest?.held) && <NoRankNote latest={game} />}
      <ProblemNote problem={problem} />
    </Dialog>
  );
}

export function ClimbEnded({ session, visitCoach, climbing, onClose }: Props) {
  const { climbOn, busy, problem } = useClimbOn(null, session);
  const coach = useReview(session.game, true, () => {});
  const length = climbing?.latest?.length ?? 0;
  const why = outcomeOf(session.game) === "out_of_moves" ? t("No move was left.") : "";
  const isBest = climbing && climbing.best > climbing.to_beat;
  return (
    <Dialog
      title={length ? t("The climb ends at {length}", { length }) : t("The climb is over")}
      class="win"
      onClose={onClose}
    >
      {climbing && (
        <Mountain length={length} hasEnded toBeat={climbing.to_beat} stages={climbing.stages} />
      )}
      <div class="stack">
        {(why || isBest) && (
          <p>
            {why} {isBest && t("It is your best yet.")}
          </p>
        )}
        {coach.review ? (
          <p class="verdict" role="status">
            {coach.review.summary}
          </p>
        ) : (
          coach.busy && <Waiting>{t("The coach is looking at every move…")}</Waiting>
        )}
        <Button
          icon={GraduationCap}
          label={t("Review with the coach")}
          primary
          onClick={visitCoach}
        />
        <Button icon={MountainSnow} label={t("Climb again")} disabled={busy} onClick={climbOn} />
      </div>
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
