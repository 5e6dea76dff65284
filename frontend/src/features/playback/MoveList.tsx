import { useEffect, useMemo, useRef } from "preact/hooks";
import { isMove, type Step } from "../../rules/log";
import { capital } from "../../ui/format";
import { t } from "../../words/messages";
import { describeAction } from "../../words/moves";
import { keptSteps } from "./numbering";
import type { Playback } from "./usePlayback";
import "./move-list.css";

interface Props {
  steps: Step[];
  actions: string[];
  playback: Playback;
  /** These are the coach's words on actions, each by the seq just after it. */
  tags?: Map<number, string>;
}

export function MoveList({ steps, actions, playback, tags }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const current = playback.branch?.from ?? playback.index;
  const rows = useMemo(() => {
    const kept = keptSteps(steps);
    return actions.map((action, index) => {
      const [before, after] = [steps[index] as Step, steps[index + 1] as Step];
      return {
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
      {rows.map(({ seq, number, text, isUndone }) => (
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
            {tags?.has(seq) && <span class="tag">{tags.get(seq)}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
