import { carry, IllegalMove, type Move, settle } from "./moves";
import { isWon, type Position } from "./piles";

export const UNDO = "undo";
export const RESTART = "restart";

/** A game at one moment, linked to the moments before it along the moves that stand. */
export interface Step {
  position: Position;
  depth: number;
  move?: Move;
  /** The position just after the move, before any card went home by itself. */
  unsettled?: Position;
  before?: Step;
}

export const isMove = (action: string): boolean => action !== UNDO && action !== RESTART;

export const firstStep = (start: Position): Step => ({ position: settle(start), depth: 0 });

export function advance(step: Step, action: string): Step {
  if (isWon(step.position)) throw new IllegalMove({ code: "already_won" });
  if (action === RESTART) return stepAt(step, 0);
  if (action === UNDO) {
    if (!step.before) throw new IllegalMove({ code: "nothing_to_undo" });
    return step.before;
  }
  const unsettled = carry(step.position, action);
  return {
    position: settle(unsettled),
    unsettled,
    depth: step.depth + 1,
    move: action,
    before: step,
  };
}

export function stepAt(step: Step, depth: number): Step {
  let found = step;
  while (found.before && found.depth > depth) found = found.before;
  return found;
}

export function lineTo(step: Step): Move[] {
  const line: Move[] = [];
  for (let at: Step | undefined = step; at?.move; at = at.before) line.push(at.move);
  return line.reverse();
}

/** The step that `line` leads to, sharing what it can with `known`. */
export function follow(known: Step, line: Move[]): Step {
  const differs = lineTo(known).findIndex((move, index) => move !== line[index]);
  const common = differs < 0 ? known : stepAt(known, differs);
  return line.slice(common.depth).reduce(advance, common);
}

/** `from`, then the step after each action. */
export function stepsThrough(from: Step, actions: string[]): Step[] {
  let step = from;
  return [
    from,
    ...actions.map((action) => {
      step = advance(step, action);
      return step;
    }),
  ];
}

/** The actions that turn one line into another: undos to their last move in common, then moves. */
export function actionsBetween(from: Move[], to: Move[]): string[] {
  const differs = to.findIndex((move, index) => move !== from[index]);
  const common = differs < 0 ? to.length : differs;
  return [...from.slice(common).map(() => UNDO), ...to.slice(common)];
}
