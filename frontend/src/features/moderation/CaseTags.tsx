import type { Shapes } from "../../net/types";
import { t } from "../../words/messages";
import { lastDecision, outcomeOf, reportCount } from "./words";

export function CaseTags({ of: found }: { of: Shapes["ListedCase"] }) {
  const decision = lastDecision(found);
  const tags = [
    decision ? outcomeOf(found, decision) : found.win?.standing === "held" && t("Held"),
    found.open && found.look_asked && t("Asks for a look"),
    found.reports > 0 && reportCount(found.reports),
    found.simulated && t("simulated"),
  ];
  return (
    <span class="case-tags">
      {tags.filter(Boolean).map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}
