import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { isVisitor } from "../../ui/site";
import { t } from "../../words/messages";

/** Leads to the check of `latest`, or to the inbox if the win without a rank is an earlier one. */
export function CheckLink({ latest }: { latest?: Game | null }) {
  if (isVisitor(me.value)) return null;
  const isLatest = latest?.standing === "held" || latest?.standing === "unranked";
  return <a href={isLatest ? `/check/${latest.id}` : "/inbox"}>{t("Ask for a look")}</a>;
}
