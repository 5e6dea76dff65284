import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { t } from "../../words/messages";

/** A pair goes by the other player's name. */
export function leagueName({ is_pair, name, members }: Shapes["League"]): string {
  if (!is_pair) return name;
  const other = members.find(({ id }) => id !== me.value.id);
  return other ? t("You and {name}", { name: other.name }) : t("You and a friend");
}
