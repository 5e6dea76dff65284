import { api, call } from "../../net/api";
import { challengeAddress } from "../../net/challenges";
import { inGame } from "../../net/games";
import { dealAfter } from "../../rules/deals";
import { publicAddress, Share } from "../../ui/Share";
import { dealTitle } from "../../ways/titles";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { wasChosenByNumber } from "../dealing/byNumber";

export const casual: Way = {
  kind: "casual",
  name: phrase("Casual"),
  title: dealTitle,
  isLeftByNewDeal: true,
  WinActions: ({ game }) => (
    <Share
      label={t("Challenge a friend")}
      text={() => challengeAddress(game.id).then(publicAddress)}
    />
  ),
  nextDeal: (game) => (game.deal && wasChosenByNumber(game) ? dealAfter(game.deal) : null),
  findChallenge: async ({ id }) =>
    (await call(api.GET("/api/v1/games/{game_id}/challenge/", inGame(id)))).challenge,
};
