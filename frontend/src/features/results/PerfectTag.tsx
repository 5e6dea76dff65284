import { Gem } from "lucide-preact";
import { t } from "../../words/messages";
import "./perfect-tag.css";

export function PerfectTag() {
  return (
    <span class="tag perfect" title={t("Won in the fewest moves possible, without undo or help")}>
      <Gem size={12} /> {t("perfect")}
    </span>
  );
}
