/** One exercise: what it asks, the table, and the answer to each move. */

import { ArrowRight, CircleCheck, CircleX, Lightbulb, Target, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { lit, markOf } from "../../table/marks";
import type { Mark } from "../../table/PileView";
import { Table } from "../../table/Table";
import { Button } from "../../ui/controls";
import { count } from "../../ui/format";
import { useKeys } from "../../ui/useKeys";
import { describe } from "../../words/moves";
import { Announcer } from "../play/announcer";
import { Speech } from "../play/Notices";
import { sound } from "../play/sound";
import { tableRulesFor } from "../play/tableRules";
import { Attempt } from "./Attempt";
import type { Exercise } from "./exercise";

interface Props {
  title: string;
  exercise: Exercise;
  onward: { label: string; go(): void };
  onDone(): void;
}

/** With a card to spare. A column that grows longer closes up. */
const longestColumn = ({ start }: Exercise) =>
  Math.max(...start.columns.map((column) => column.length)) + 1;

function goalOf({ goal, moves }: Exercise): string {
  const aims = goal.map((aim) => aim.text).join(" and ");
  return `In ${count(moves, "move")}, ${aims}.`;
}

function marksOf({ exercise, step, fault, hint, isDone }: Attempt): Mark[] {
  const { position, before, move } = step.value;
  if (hint.value) return [markOf(position, hint.value, "good")];
  if (fault.value && before && move) {
    return [lit(fault.value.cards), { ...markOf(before.position, move, "bad"), target: undefined }];
  }
  return isDone ? [] : [lit(exercise.goal.flatMap((aim) => aim.cards))];
}

function Answer({ attempt, announcer }: { attempt: Attempt; announcer: Announcer }) {
  const { exercise, fault, hint, step, movesLeft } = attempt;
  if (attempt.isDone) {
    return (
      <p data-tone="good">
        <CircleCheck />
        <span>
          <strong>Well done.</strong> {exercise.moral}
        </span>
      </p>
    );
  }
  const trouble = fault.value?.text ?? announcer.message.value?.text;
  if (trouble) {
    return (
      <p data-tone={fault.value ? "bad" : undefined}>
        {fault.value && <CircleX />}
        {trouble}
      </p>
    );
  }
  if (hint.value) return <p>Move the {describe(step.value.position, hint.value)}.</p>;
  return <p>{step.value.depth ? `Good. ${count(movesLeft, "move")} to go.` : "Your move."}</p>;
}

export function ExerciseView({ title, exercise, onward, onDone }: Props) {
  const attempt = useMemo(() => new Attempt(exercise), []);
  const announcer = useMemo(() => new Announcer(attempt), []);
  const rules = useMemo(() => tableRulesFor(attempt, announcer), []);
  const task = useRef<HTMLElement>(null);
  const { isDone, isOpen } = attempt;
  const { position, unsettled, depth } = attempt.step.value;

  // A screen reader starts each exercise at what it asks.
  useEffect(() => task.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    if (isDone) onDone();
    else if (!isOpen) sound("refused");
    // A table that has stopped takes no keys, so the focus goes to the way on, and later back.
    const next = isOpen ? '[data-pile][tabindex="0"]' : ".answer .primary";
    task.current?.parentElement?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [isOpen]);

  const hint = () => {
    announcer.clear();
    attempt.askForHint();
  };
  const undo = () => attempt.undo();
  const main = isDone
    ? { icon: ArrowRight, label: onward.label, onClick: onward.go }
    : { icon: Undo2, label: "Take it back", onClick: undo };
  useKeys((key) => {
    if (key === "u" || key === "mod+z") undo();
    else if (key === "h") hint();
    else return false;
    return true;
  });

  return (
    <>
      <section
        ref={task}
        class="panel task"
        tabIndex={-1}
        aria-labelledby="lesson-title"
        aria-describedby="lesson-text lesson-goal"
      >
        <h1 id="lesson-title">{title}</h1>
        <p id="lesson-text">{exercise.teaches}</p>
        <p id="lesson-goal" class="goal">
          <Target />
          {goalOf(exercise)}
        </p>
      </section>
      <div class="blanket">
        <Table
          position={position}
          unsettled={unsettled}
          rules={isOpen ? rules : undefined}
          marks={marksOf(attempt)}
          longest={longestColumn(exercise)}
        />
        <Speech announcer={announcer} />
      </div>
      <div class="panel answer">
        <div role="status">
          <Answer attempt={attempt} announcer={announcer} />
        </div>
        <div class="row">
          {isOpen && <Button icon={Undo2} label="Undo" disabled={!depth} onClick={undo} />}
          <Button
            {...(isOpen ? { icon: Lightbulb, label: "Hint", onClick: hint } : main)}
            primary={!isOpen}
          />
        </div>
      </div>
    </>
  );
}
