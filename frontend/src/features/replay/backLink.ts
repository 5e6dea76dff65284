import type { Game } from "../../net/types";
import type { Back } from "../../ui/BackHeader";
import { wayOf } from "../../ways/registry";
import { t } from "../../words/messages";
import { historyAddress } from "./historyAddress";

/** Returns the link to where a game is listed. A league's link to a mate's game names the league. */
export function backLink(game: Game, league?: string): Back {
  if (game.mine) return { href: historyAddress.value, label: t("History") };
  return wayOf(game).listedAt?.(game, league) ?? { href: "/", label: t("Home") };
}
