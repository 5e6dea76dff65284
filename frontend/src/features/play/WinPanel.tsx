import { ArrowRight, GraduationCap, Shuffle, Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { cellCount } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useKeys } from "../../ui/useKeys";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { useDealer } from "../dealing/useDealer";
import { GhostVerdict } from "../ghosts/GhostVerdict";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { PerfectTag } from "../results/PerfectTag";
import { parLabel } from "../results/par";
import { STANDING_NOTES } from "../results/standingNotes";
import type { Bests } from "./bests";
import { WinNews } from "./WinNews";

export interface WinProps {
  session: GameSession;
  ghostChoice: GhostChoice | null;
  onCoach(): void;
}

function NotSaved() {
  return isOnlyInThisTab.value ? (
    <p class="note bad">
      {t(
        "Not saved yet, and this browser will not store your win. Keep this tab open until the server answers.",
      )}
    </p>
  ) : (
    <p class="note">
      {t("Not saved yet. Your win is kept here, and is sent when the server answers.")}
    </p>
  );
}

function Summary({ session, ghostChoice, bests }: WinProps & { bests: Bests | null }) {
  const { game } = session;
  const isSaved = game.status === "won";
  return (
    <div class="stack">
      <Figures
        of={[
          [t("Time"), clock(session.elapsed())],
          [t("Moves"), session.moves.value],
        ]}
      />
      {game.par !== null && (
        <p>
          {parLabel(game.par, game.par_proved)} {game.perfect && <PerfectTag />}
        </p>
      )}
      {!isSaved && <NotSaved />}
      {isSaved && ghostChoice && <GhostVerdict game={game} choice={ghostChoice} />}
      {isSaved && <WinNews game={game} bests={bests} />}
      {isSaved && game.standing && <p class="note">{t(STANDING_NOTES[game.standing])}</p>}
    </div>
  );
}

export function WinPanel(props: WinProps & { bests: Bests | null; onClose(): void }) {
  const { session, ghostChoice, onCoach, onClose } = props;
  const { deal, start, problem } = useDealer();
  useEffect(() => void session.refresh(), []); // Par may have been found since.
  useKeys((key) => {
    const deals = key === "n" || key === "f2";
    if (deals) deal();
    return deals;
  }, "win");
  const { game } = session;
  const isSaved = game.status === "won";
  const { WinNote, WinActions, ...way } = wayOf(game);
  const challenge = ghostChoice?.challenge && {
    icon: Swords,
    label: t("Compare results"),
    href: `/challenge/${ghostChoice.challenge}`,
  };
  const results = isSaved && (way.resultsLink?.(game) ?? challenge);
  const next = way.nextDeal?.(game);
  // Microsoft's deals are only ever chosen by number, and people play them in order.
  const goesInOrder = Boolean(next && game.deal?.startsWith("ms-"));
  const nextDeal = next && (
    <Button
      icon={ArrowRight}
      label={t("Next deal: {deal}", { deal: next })}
      primary={!results && goesInOrder}
      onClick={() => start({ deal: next, cells: cellCount(game) })}
    />
  );
  return (
    <Dialog title={t("You won!")} class="win" onClose={onClose}>
      <img src="/static/icons/mark.svg" alt="" width="72" height="72" />
      <Summary {...props} />
      <div class="stack">
        {WinNote && <WinNote game={game} />}
        {results && <LinkButton {...results} primary />}
        {goesInOrder && nextDeal}
        <Button
          icon={Shuffle}
          label={t("New deal")}
          primary={!results && !goesInOrder}
          onClick={() => deal()}
        />
        {!goesInOrder && nextDeal}
        {isSaved && (
          <Button icon={GraduationCap} label={t("Review with the coach")} onClick={onCoach} />
        )}
        {isSaved && WinActions && <WinActions game={game} />}
      </div>
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
