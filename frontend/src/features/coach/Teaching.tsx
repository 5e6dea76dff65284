/** The coach adds two things to any mistake: a rule for the next deal, and the better way. */

import { Lightbulb } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Review } from "../../net/types";
import type { Move } from "../../rules/moves";
import { phrase, t } from "../../words/messages";
import type { Playback } from "../playback/usePlayback";
import "./coach.css";

export const BETTER_WAY = phrase("The better way");

interface RuleProps {
  text: string;
  /** The mistake's lesson and puzzles are linked, where they would not lead out of a puzzle. */
  leadsTo?: Pick<Review, "lesson_name" | "theme">;
}

export function RuleOfThumb({ text, leadsTo }: RuleProps) {
  return text ? (
    <p class="lesson">
      <Lightbulb />
      <span>
        {text}
        {leadsTo?.lesson_name && (
          <span class="ways-to-learn">
            <a href={`/learn/${leadsTo.lesson_name}`}>{t("Take the lesson")}</a>
            <a href={`/puzzles/next?theme=${leadsTo.theme}`}>{t("Try its puzzles")}</a>
          </span>
        )}
      </span>
    </p>
  ) : null;
}

interface Props {
  advice: string;
  steps: string[];
  line: Move[];
  /** The line leaves the game at this seq. */
  from: number;
  playback: Playback;
}

/** Each step shows its position, with its move marked. */
export function BetterWay({ advice, steps, line, from, playback }: Props) {
  const current = playback.branch?.from === from ? playback.index : -1;
  const show = (index: number) => {
    playback.playOut(t(BETTER_WAY), from, line);
    playback.seek(index);
  };
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="better-way" ref={box}>
      {advice && <p class="better">{advice}</p>}
      {steps.length > (advice ? 1 : 0) && (
        <ol class="steps">
          {steps.map((text, index) => (
            <li key={index}>
              <button
                type="button"
                class="plain"
                aria-current={index === current && "step"}
                onClick={() => show(index)}
              >
                {text}
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
