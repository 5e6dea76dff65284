import { useEffect, useMemo, useRef } from "preact/hooks";
import { isMove, type Step } from "../../rules/log";
import { capital } from "../../ui/format";
import { t } from "../../words/messages";
import { describeAction } from "../../words/moves";
import { timeTaken } from "./frames";
import type { Mark } from "./marks";
import { keptSteps } from "./numbering";
import type { Playback } from "./usePlayback";
import { duration } from "./words";
import "./move-list.css";

interface Props {
  steps: Step[];
  actions: string[];
  playback: Playback;
  times?: number[];
  marks?: Mark[];
}

export function MoveList({ steps, actions, playback, times, marks }: Props) {
  const tags = new Map(marks?.toReversed().map(({ seq, label }) => [seq, label]));
  const list = useRef<HTMLOListElement>(null);
  const current = playback.branch?.from ?? playback.index;
  const rows = useMemo(() => {
    const kept = keptSteps(steps);
    return actions.map((action, index) => {
      const [before, after] = [steps[index] as Step, steps[index + 1] as Step];
      const ms = timeTaken({ steps, times }, index + 1);
      return {
        took: ms === undefined ? "" : duration(ms),
        seq: index + 1,
        number: isMove(action) ? after.depth : "",
        text: capital(describeAction(before.position, action)),
        isUndone: isMove(action) && !kept.has(after),
      };
    });
  }, [steps]);
  useEffect(() => {
    const row = list.current?.children[current - 1] as HTMLElement | undefined;
    list.current?.scrollTo({ top: (row?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [current]);
  if (!rows.length) return <p class="aside">{t("No move has been made yet.")}</p>;
  return (
    <ol class="move-list" ref={list}>
      {rows.map(({ seq, number, text, isUndone, took }) => (
        <li key={seq}>
          <button type="button" aria-current={seq === current} onClick={() => playback.show(seq)}>
            <span class="number">{number}</span>
            {isUndone ? (
              <s>
                {text}
                <span class="unseen">{t(", undone")}</span>
              </s>
            ) : (
              <span>{text}</span>
            )}
            {tags.has(seq) && <span class="tag">{tags.get(seq)}</span>}
            <span class="took">{took}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
