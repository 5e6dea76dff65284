import { ArrowRight, CalendarDays, GraduationCap, Shuffle, Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { cellCount } from "../../rules/piles";
import type { GameSession } from "../../session/GameSession";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { accountPage } from "../../ui/accountPage";
import { Button, Figures, LinkButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { clock } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { useKeys } from "../../ui/useKeys";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { useDealer } from "../dealing/useDealer";
import { GhostVerdict } from "../ghosts/GhostVerdict";
import type { GhostChoice } from "../ghosts/ghostChoice";
import { parVerdict } from "../results/par";
import type { Bests } from "./bests";
import { WinNews } from "./WinNews";

export interface WinProps {
  session: GameSession;
  ghostChoice: GhostChoice | null;
  onCoach(): void;
}

interface Props extends WinProps {
  bests: Bests | null;
  /** The player has yet to start today's deal. */
  offersDaily: boolean;
  onClose(): void;
}

type Dealer = ReturnType<typeof useDealer>;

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

function News({ session: { game }, ghostChoice, bests }: Props) {
  if (game.status !== "won" || game.standing === "removed" || game.standing === "held") return null;
  return (
    <>
      {ghostChoice && <GhostVerdict game={game} choice={ghostChoice} />}
      {bests && <WinNews game={game} bests={bests} />}
    </>
  );
}

function Summary(props: Props) {
  const { session } = props;
  const { game } = session;
  const figures: [string, string | number][] = [[t("Moves"), session.moves.value]];
  if (!wayOf(game).hidesClock?.(game)) figures.unshift([t("Time"), clock(session.elapsed())]);
  return (
    <div class="stack">
      <Figures of={figures} />
      {game.par !== null && <p>{parVerdict(game, game.par, game.par_proved)}</p>}
      {game.status !== "won" && <NotSaved />}
      <News {...props} />
    </div>
  );
}

/** The first step that applies is the primary one. A newcomer's is the daily. */
function NextSteps(props: Props & { dealer: Dealer }) {
  const { session, ghostChoice, bests, offersDaily, onCoach, dealer } = props;
  const { game } = session;
  const { WinNote, WinActions, nextDeal } = wayOf(game);
  const isSaved = game.status === "won";
  const challenge = isSaved && ghostChoice?.challenge;
  const next = nextDeal?.(game);
  const leadsToDaily = offersDaily && bests?.isFirstWin && !challenge;
  const daily = { icon: CalendarDays, label: t("Play today’s deal"), href: "/daily" };
  return (
    <div class="stack">
      {WinNote && <WinNote game={game} />}
      {challenge && (
        <LinkButton
          icon={Swords}
          label={t("Compare results")}
          href={`/challenge/${challenge}`}
          primary
        />
      )}
      {leadsToDaily && <LinkButton {...daily} primary />}
      {next && (
        <Button
          icon={ArrowRight}
          label={t("Next deal: {deal}", { deal: next })}
          primary={!challenge && !leadsToDaily}
          onClick={() => dealer.start({ deal: next, cells: cellCount(game) })}
        />
      )}
      <Button
        icon={Shuffle}
        label={t("New deal")}
        primary={!challenge && !leadsToDaily && !next}
        onClick={() => dealer.deal()}
      />
      {offersDaily && !leadsToDaily && <LinkButton {...daily} />}
      {isSaved && (
        <Button icon={GraduationCap} label={t("Review with the coach")} onClick={onCoach} />
      )}
      {isSaved && WinActions && <WinActions game={game} />}
      {isSaved && me.value.is_guest && (
        <p class="aside">
          {rich("{link}Sign up{/link} to keep your games, on any device.", {
            link: linkTo(accountPage("signup", "/")),
          })}
        </p>
      )}
    </div>
  );
}

function titleOf({ standing, final }: Game): string {
  if (standing === "removed") return t("Your win was removed");
  return final ? t("Not this time") : t("You won!");
}

export function WinPanel(props: Props) {
  const { session, onClose } = props;
  const dealer = useDealer();
  useEffect(() => void session.refresh(), []); // Par may have been found since.
  useKeys((key) => {
    const deals = key === "n" || key === "f2";
    if (deals) dealer.deal();
    return deals;
  }, "win");
  const { game } = session;
  const Result = (game.status === "won" || game.final) && wayOf(game).Result;
  return (
    <Dialog title={titleOf(game)} class={Result ? "win own-result" : "win"} onClose={onClose}>
      {Result ? (
        <Result game={game} news={<News {...props} />} />
      ) : (
        <>
          <img src="/static/icons/mark.svg" alt="" width="72" height="72" />
          <Summary {...props} />
          <NextSteps {...props} dealer={dealer} />
        </>
      )}
      <ProblemNote problem={dealer.problem} />
    </Dialog>
  );
}
