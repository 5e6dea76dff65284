import { Check, CircleHelp, X } from "lucide-preact";
import type { Shapes } from "../../net/types";
import type { Position } from "../../rules/piles";
import { capital } from "../../ui/format";
import { t } from "../../words/messages";
import { describe } from "../../words/moves";

export type Option = Shapes["Option"];

const ICONS = { winnable: Check, lost: X, unknown: CircleHelp };

function outcomeOf({ verdict, line }: Option): string {
  if (verdict !== "winnable") return verdict === "lost" ? t("loses") : t("not known");
  if (!line.length) return t("wins", { context: "verb" });
  return t(["keeps the win: {count} more move", "keeps the win: {count} more moves"], {
    count: line.length,
  });
}

interface Props {
  position: Position;
  options: Option[];
  onPoint(option: Option | null): void;
  onPlay(option: Option): void;
}

export function MoveOptions({ position, options, onPoint, onPlay }: Props) {
  if (!options.length) return <p class="aside">{t("No move changes anything here.")}</p>;
  return (
    <ul class="move-options" aria-label={t("Every move")}>
      {options.map((option) => {
        const Icon = ICONS[option.verdict];
        return (
          <li key={option.move} data-verdict={option.verdict}>
            <button
              type="button"
              class="plain"
              onClick={() => onPlay(option)}
              onFocus={() => onPoint(option)}
              onPointerEnter={() => onPoint(option)}
              onBlur={() => onPoint(null)}
              onPointerLeave={() => onPoint(null)}
            >
              <Icon />
              <span>
                {capital(describe(position, option.move))}{" "}
                <span class="aside">{outcomeOf(option)}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
