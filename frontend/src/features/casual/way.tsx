import { api, call } from "../../net/api";
import { challengeAddress } from "../../net/challenges";
import { inGame } from "../../net/games";
import { dealAfter } from "../../rules/deals";
import { Loaded } from "../../ui/Loaded";
import { publicAddress, Share } from "../../ui/Share";
import { dealTitle } from "../../ways/titles";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { wasChosenByNumber } from "../dealing/byNumber";
import { lazyFrom } from "../loading/lazy";
import { monthMadeUpBy } from "../ornaments/pastDaily";

const GoalOf = lazyFrom(() => import("../ornaments/MonthGoal"), Loaded)("GoalOf");

export const casual: Way = {
  kind: "casual",
  name: phrase("Casual"),
  title: dealTitle,
  isLeftByNewDeal: true,
  WinNote({ game }) {
    const month = monthMadeUpBy(game);
    return month && game.status === "won" ? <GoalOf month={month} /> : null;
  },
  WinActions: ({ game }) => (
    <Share
      label={t("Challenge a friend")}
      text={() => challengeAddress(game.id).then(publicAddress)}
    />
  ),
  nextDeal: (game) =>
    game.deal && wasChosenByNumber(game) && !monthMadeUpBy(game) ? dealAfter(game.deal) : null,
  findChallenge: async ({ id }) =>
    (await call(api.GET("/api/v1/games/{game_id}/challenge/", inGame(id)))).challenge,
};
