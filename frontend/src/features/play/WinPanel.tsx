import { ArrowRight, GraduationCap, Shuffle, Swords, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { challengeAddress } from "../../net/challenges";
import { dealAfter } from "../../rules/deals";
import { cellCount } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { linkTo, Share } from "../../ui/Share";
import { useKeys } from "../../ui/useKeys";
import { AskToBeWatched } from "../account/AskToBeWatched";
import { useDealer } from "../dealing/useDealer";
import { GhostVerdict } from "../ghosts/GhostVerdict";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { PerfectTag } from "../results/PerfectTag";
import { parWords } from "../results/par";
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
      Not saved yet, and this browser will not store your win. Keep this tab open until the server
      answers.
    </p>
  ) : (
    <p class="note">Not saved yet. Your win is kept here, and is sent when the server answers.</p>
  );
}

function Summary({ session, ghostChoice, bests }: WinProps & { bests: Bests | null }) {
  const { game } = session;
  const isSaved = game.status === "won";
  return (
    <div class="stack">
      <Figures
        of={[
          ["Time", clock(session.elapsed())],
          ["Moves", session.moves.value],
        ]}
      />
      {game.par !== null && (
        <p>
          Par {parWords(game.par, game.par_proved)} {game.perfect && <PerfectTag />}
        </p>
      )}
      {!isSaved && <NotSaved />}
      {isSaved && ghostChoice && <GhostVerdict game={game} choice={ghostChoice} />}
      {isSaved && <WinNews game={game} bests={bests} />}
      {isSaved && game.standing && <p class="note">{STANDING_NOTES[game.standing]}</p>}
      {game.kind === "practice" && <p class="note">Practice leaves your record as it was.</p>}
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
  const result =
    isSaved &&
    (game.daily
      ? `/daily/${game.daily}`
      : ghostChoice?.challenge && `/challenge/${ghostChoice.challenge}`);
  const next = game.kind === "casual" && game.deal !== null && dealAfter(game.deal);
  // Microsoft's deals are only ever chosen by number, and people play them in order.
  const goesInOrder = Boolean(next && game.deal?.startsWith("ms-"));
  const nextDeal = next && (
    <Button
      icon={ArrowRight}
      label={`Next deal: ${next}`}
      primary={!result && goesInOrder}
      onClick={() => start({ deal: next, cells: cellCount(game) })}
    />
  );
  return (
    <Dialog title="You won!" class="win" onClose={onClose}>
      <img src="/static/icons/mark.svg" alt="" width="72" height="72" />
      <Summary {...props} />
      <div class="stack">
        {isSaved && game.daily && <AskToBeWatched />}
        {result && (
          <LinkButton
            icon={game.daily ? Trophy : Swords}
            label={game.daily ? "See the leaderboard" : "Compare results"}
            href={result}
            primary
          />
        )}
        {goesInOrder && nextDeal}
        <Button
          icon={Shuffle}
          label="New deal"
          primary={!result && !goesInOrder}
          onClick={() => deal()}
        />
        {!goesInOrder && nextDeal}
        {isSaved && <Button icon={GraduationCap} label="Review with the coach" onClick={onCoach} />}
        {isSaved && game.kind === "casual" && (
          <Share label="Challenge a friend" text={() => challengeAddress(game.id).then(linkTo)} />
        )}
      </div>
      <ProblemNote problem={problem} />
    </Dialog>
  );
}
