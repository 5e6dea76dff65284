import { Dumbbell, EyeOff, Play, Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { challengeAddress } from "../../net/challenges";
import { inGame } from "../../net/games";
import type { Game } from "../../net/types";
import { lineTo, type Step } from "../../rules/log";
import { isWon } from "../../rules/piles";
import { Button, LinkButton } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { publicAddress, Share } from "../../ui/Share";
import { useAction } from "../../ui/useAction";
import { wayOf } from "../../ways/registry";
import { phrase, t } from "../../words/messages";
import { addressOfLine, givenOf } from "../analysis/address";
import { usePractice } from "../coach/usePractice";
import { Report } from "../moderation/Report";
import type { Playback } from "../playback/usePlayback";
import { isSecret } from "../results/deal";
import { canResume } from "../results/outcome";

interface Props {
  game: Game;
  playback: Playback;
  /** This is the last step of the game. */
  end: Step;
}

const canBeChallenge = ({ mine, status, terms, deal, standing }: Game) =>
  mine && status === "won" && terms.in_statistics && deal !== null && standing !== "removed";

export function ReplayActions({ game, playback, end }: Props) {
  const practise = usePractice(game);
  const { run, problem } = useAction();
  const [isShared, setShared] = useState(game.shared);
  const [withdrawals, setWithdrawals] = useState(0);
  const share = async (shared: boolean) => {
    await call(api.PATCH("/api/v1/games/{game_id}/", { ...inGame(game.id), body: { shared } }));
    setShared(shared);
    if (!shared) setWithdrawals(withdrawals + 1);
    return publicAddress(`/replay/${game.id}`);
  };
  const { branch, index, step } = playback;
  const practiseHere = () =>
    branch ? practise(branch.from, lineTo(step).slice(step.depth - index)) : practise(index);
  return (
    <>
      <div class="tiles">
        {canResume(game) && (
          <LinkButton icon={Play} label={t("Resume the game")} href={`/play/${game.id}`} />
        )}
        {!isSecret(game) && (
          <Button
            icon={Dumbbell}
            label={t("Practise here")}
            disabled={isWon(step.position)}
            onClick={() => run(practiseHere)}
          />
        )}
        {!isSecret(game) && (
          <LinkButton
            icon={Search}
            label={t("Analyse")}
            href={addressOfLine(givenOf(game.start, game.deal), end, step)}
          />
        )}
        {!isSecret(game) && game.line.length > 0 && (
          <Share label={t("Copy the moves")} text={() => game.line.join(" ")} />
        )}
        {!isSecret(game) && game.mine && (
          <Share key={withdrawals} label={t("Share a link")} text={() => share(true)} />
        )}
        {canBeChallenge(game) && (
          <Share
            label={t("Challenge a friend")}
            text={() => challengeAddress(game.id).then(publicAddress)}
          />
        )}
        {game.mine && isShared && (
          <Button icon={EyeOff} label={t("Stop sharing")} onClick={() => run(() => share(false))} />
        )}
        {game.standing === "ranked" && <Report player={game.player} win={game.id} withLabel />}
      </div>
      {game.mine && game.final && (
        <p class="aside">{t("This game is over, and cannot be resumed or taken back.")}</p>
      )}
      {isSecret(game) && (
        <p class="aside">
          {t(
            wayOf(game).whileSecret ??
              phrase("Practice and sharing open once the deal is no longer secret."),
          )}
        </p>
      )}
      <ProblemNote problem={problem} />
    </>
  );
}
