import { Check, CircleHelp, X } from "lucide-preact";
import type { Shapes } from "../../net/types";
import type { Position } from "../../rules/piles";
import { capital, count } from "../../ui/format";
import { describe } from "../../words/moves";

export type Option = Shapes["Option"];

const ICONS = { winnable: Check, lost: X, unknown: CircleHelp };

function outcomeOf({ verdict, line }: Option): string {
  if (verdict !== "winnable") return verdict === "lost" ? "loses" : "not known";
  return line.length ? `keeps the win: ${count(line.length, "more move")}` : "wins";
}

interface Props {
  position: Position;
  options: Option[];
  onPoint(option: Option | null): void;
  onPlay(option: Option): void;
}

export function MoveOptions({ position, options, onPoint, onPlay }: Props) {
  if (!options.length) return <p class="aside">No move changes anything here.</p>;
  return (
    <ul class="move-options" aria-label="Every move">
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
