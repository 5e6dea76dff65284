import { fetchStreaks, resignGame } from "../../net/games";
import { useLoad } from "../../net/useLoad";
import type { GameSession } from "../../session/GameSession";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { gameTitle } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { StreakCost } from "../results/StreakCost";
import type { Way } from "./way";

interface Props {
  session: GameSession;
  words: Way["resigning"];
  onClose(): void;
}

export function Resign({ session, words, onClose }: Props) {
  const { game } = session;
  const hasBegun = session.moves.value > 0 || game.terms.clock === "server";
  // An abandoned game has had its loss counted, until an action resumes it.
  const isInPlay = game.status === "playing" || session.unsent !== null;
  const counts = game.terms.in_statistics && hasBegun && isInPlay;
  const games = counts ? [game] : [];
  const streaks = useLoad(() => fetchStreaks(games), []);
  const title =
    words?.title ?? (game.daily ? "Resign the daily?" : `Resign ${gameTitle(game).toLowerCase()}?`);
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
    <Confirm title={title} yes="Resign" no="Play on" onYes={resign} onClose={onClose}>
      <p>
        {words?.text ?? "The game ends for good, and cannot be resumed."}{" "}
        {game.daily && "You get no other attempt, so this day will not be in your daily streak."}
        {!counts && !game.daily && "Your statistics stay as they are."}
      </p>
      <StreakCost streaks={streaks.data} games={games} />
    </Confirm>
  );
}
