import { Gem } from "lucide-preact";
import "./perfect-tag.css";

export function PerfectTag() {
  return (
    <span class="tag perfect" title="Won in the fewest moves possible, without undo or help">
      <Gem size={12} /> perfect
    </span>
  );
}
