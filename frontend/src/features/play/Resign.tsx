import { fetchStreaks, resignGame } from "../../net/games";
import { useLoad } from "../../net/useLoad";
import type { GameSession } from "../../session/GameSession";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { wayOf } from "../../ways/registry";
import type { Question } from "../../ways/way";
import { phrase, sentences, t } from "../../words/messages";
import { StreakCost } from "../results/StreakCost";

interface Props {
  session: GameSession;
  /** A way's own screen may ask in its own words. */
  question?: Question;
  onClose(): void;
}

export function Resign({ session, question, onClose }: Props) {
  const { game } = session;
  const hasBegun = session.moves.value > 0 || game.terms.clock === "server";
  // An abandoned game has had its loss counted, until an action resumes it.
  const isInPlay = game.status === "playing" || session.unsent !== null;
  const counts = game.terms.in_statistics && hasBegun && isInPlay;
  const games = counts ? [game] : [];
  const streaks = useLoad(() => fetchStreaks(games), []);
  const way = wayOf(game);
  const title =
    question?.title ??
    t(way.resigning?.title ?? phrase("Resign {game}?", { game: way.title(game) }));
  const resign = async () => {
    await session.flush(); // A final game takes no more actions.
    session.learn(await resignGame(game.id));
  };
  if (streaks.data === undefined) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded from={streaks}>{() => null}</Loaded>
      </Dialog>
    );
  }
  return (
    <Confirm title={title} yes={t("Resign")} no={t("Play on")} onYes={resign} onClose={onClose}>
      <p>
        {sentences(
          question?.text ?? t("The game ends for good, and cannot be resumed."),
          way.resigning ? t(way.resigning.cost) : !counts && t("Your statistics stay as they are."),
        )}
      </p>
      <StreakCost streaks={streaks.data} games={games} />
    </Confirm>
  );
}
