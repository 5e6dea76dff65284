/** Shows one exercise: what it asks, the table, and the answer to each move. */

import { ArrowRight, CircleCheck, CircleX, Lightbulb, Target, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { highlightOf, lit } from "../../table/highlights";
import type { Highlight } from "../../table/PileView";
import { Table } from "../../table/Table";
import { Button } from "../../ui/controls";
import { useKeys } from "../../ui/useKeys";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { theMove } from "../../words/moves";
import { Announcer } from "../play/announcer";
import { Speech } from "../play/Notices";
import { sound } from "../play/sound";
import { tableRulesFor } from "../play/tableRules";
import { ExerciseTry } from "./ExerciseTry";
import type { Exercise } from "./exercise";

interface Props {
  title: string;
  exercise: Exercise;
  onward: { label: string; go(): void };
  onDone(): void;
}

/** Leaves room for one more card. A column that grows longer closes up. */
const longestColumn = ({ start }: Exercise) =>
  Math.max(...start.columns.map((column) => column.length)) + 1;

function highlightsOf({ exercise, step, fault, hint, isDone }: ExerciseTry): Highlight[] {
  const { position, before, move } = step.value;
  if (hint.value) return [highlightOf(position, hint.value, "good")];
  if (fault.value && before && move) {
    return [
      lit(fault.value.cards),
      { ...highlightOf(before.position, move, "bad"), target: undefined },
    ];
  }
  return isDone ? [] : [lit(exercise.goal.flatMap((aim) => aim.cards))];
}

function Answer({ exerciseTry, announcer }: { exerciseTry: ExerciseTry; announcer: Announcer }) {
  const { exercise, fault, hint, step, movesLeft } = exerciseTry;
  if (exerciseTry.isDone) {
    return (
      <p data-tone="good">
        <CircleCheck />
        <span>
          <strong>{t("Well done.")}</strong> {t(exercise.moral)}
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
  const { position, depth } = step.value;
  if (hint.value) return <p>{t("Move {move}.", { move: theMove(position, hint.value) })}</p>;
  if (!depth) return <p>{t("Your move.")}</p>;
  return (
    <p>{t(["Good. {count} move to go.", "Good. {count} moves to go."], { count: movesLeft })}</p>
  );
}

export function ExerciseView({ title, exercise, onward, onDone }: Props) {
  const exerciseTry = useMemo(() => new ExerciseTry(exercise), []);
  const announcer = useMemo(() => new Announcer(exerciseTry), []);
  const rules = useMemo(() => tableRulesFor(exerciseTry, announcer), []);
  const task = useRef<HTMLElement>(null);
  const { isDone, isOpen } = exerciseTry;
  const { position, unsettled, depth } = exerciseTry.step.value;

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
    exerciseTry.askForHint();
  };
  const undo = () => exerciseTry.undo();
  const main = isDone
    ? { icon: ArrowRight, label: onward.label, onClick: onward.go }
    : { icon: Undo2, label: t("Take it back"), onClick: undo };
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
        <p id="lesson-text">{t(exercise.teaches)}</p>
        <p id="lesson-goal" class="goal">
          <Target />
          {t(exercise.asks, { moves: moveCount(exercise.moves) })}
        </p>
      </section>
      <div class="blanket">
        <Table
          position={position}
          unsettled={unsettled}
          rules={isOpen ? rules : undefined}
          highlights={highlightsOf(exerciseTry)}
          longest={longestColumn(exercise)}
        />
        <Speech announcer={announcer} />
      </div>
      <div class="panel answer">
        <div role="status">
          <Answer exerciseTry={exerciseTry} announcer={announcer} />
        </div>
        <div class="row">
          {isOpen && <Button icon={Undo2} label={t("Undo")} disabled={!depth} onClick={undo} />}
          <Button
            {...(isOpen ? { icon: Lightbulb, label: t("Hint"), onClick: hint } : main)}
            primary={!isOpen}
          />
        </div>
      </div>
    </>
  );
}
