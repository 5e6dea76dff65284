import { Swords } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { tableFor } from "../../net/games";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { useDealer } from "../dealing/useDealer";
import { keepGhostChoice } from "../ghosts/ghostChoice";

/** `game` is the player's reply, if they have begun one. */
export function AcceptChallenge({ id, game }: { id: string; game: string | null }) {
  const { route } = useLocation();
  const resuming = useAction();
  const dealer = useDealer();
  const accept = async () => {
    const reply = await call(
      api.POST("/api/v1/challenges/{challenge_id}/", { params: { path: { challenge_id: id } } }),
    );
    keepGhostChoice(reply, { challenge: id });
    return reply;
  };
  // Going back to a reply abandons no other game.
  const resume = () => resuming.run(async () => route(tableFor(await accept())));
  return (
    <>
      <Button
        icon={Swords}
        label={game ? t("Continue the race") : t("Race their ghost")}
        primary
        onClick={game ? resume : () => dealer.open(accept)}
      />
      <ProblemNote problem={resuming.problem ?? dealer.problem} />
    </>
  );
}
