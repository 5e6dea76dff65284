/** Works out where two games of one deal parted, and where one fell behind the other. */

import { isMove, type Step } from "../../rules/log";
import type { Position } from "../../rules/piles";
import { type Played, type Track, timeTaken } from "./frames";
import { keptSteps } from "./numbering";

/** Which cell or column holds a card makes no difference to the game. */
const layoutKey = ({ columns, cells }: Position): string =>
  JSON.stringify([columns.map(String).sort(), cells.filter(Boolean).sort()]);

export interface Split {
  /** The two lines have this many moves in common. */
  depth: number;
  /** Each game made its first move of its own from this seq. */
  seqs: number[];
}

/** Returns where the two kept lines part, or null if one is the other or only stops sooner. */
export function splitOf(tracks: Track[]): Split | null {
  const lines = tracks.map(({ steps }) => [...keptSteps(steps)].reverse());
  const [one = [], other = []] = lines;
  const differs = one.findIndex((step, depth) => {
    const theirs = other[depth];
    return theirs && layoutKey(step.position) !== layoutKey(theirs.position);
  });
  if (differs < 1) return null;
  const seqs = tracks.map(({ steps }, side) => steps.indexOf(lines[side]?.[differs] as Step) - 1);
  return { depth: differs - 1, seqs };
}

/** Returns the seq just after the move from which no win was ever left again, if there is one. */
export function losingSeq({ needed = [] }: Played): number | undefined {
  const open = needed.findLastIndex((each) => each !== "lost");
  return typeof needed[open] === "number" && open < needed.length - 1 ? open + 1 : undefined;
}

export interface Loss {
  /** The game had this seq just after the action that is to blame. */
  seq: number;
  /** It is in ms if both games have times, and otherwise in moves. */
  amount: number;
  cause: "pause" | "undo" | "move";
  /** The other game was at the same stage at this seq. */
  alike: number;
}

export const areTimed = (games: Track[]): boolean => games.every(({ times }) => times);

/** At an advance, a game came nearer the win than ever before. */
interface Advance {
  seq: number;
  /** It runs from 0 at the deal to 1 at the win. */
  done: number;
  spent: number;
}

/** Without the solver's count, a win's own remaining moves say how far it had to go. */
function movesLeft(game: Played, bySolver: boolean): unknown[] {
  if (bySolver) return game.needed ?? [];
  const [kept, total] = [keptSteps(game.steps), game.steps.at(-1)?.depth ?? 0];
  return game.steps.map((step) => game.won && kept.has(step) && total - step.depth);
}

function advancesOf(game: Played, bySolver: boolean, byTime: boolean): Advance[] {
  const left = movesLeft(game, bySolver);
  const advances = [{ seq: 0, done: 0, spent: 0 }];
  let moves = 0;
  game.actions.forEach((action, index) => {
    const seq = index + 1;
    moves += Number(isMove(action));
    const done = typeof left[seq] === "number" ? 1 - left[seq] / Number(left[0]) : 0;
    const spent = byTime ? (game.times?.[seq] as number) : moves;
    if (done > (advances.at(-1) as Advance).done) advances.push({ seq, done, spent });
  });
  return advances;
}

/** Returns what a game had spent on coming that far, or NaN if it never did. */
function spentBy(advances: Advance[], done: number): number {
  const index = advances.findIndex((advance) => advance.done >= done);
  const [before, after] = [advances[index - 1], advances[index]];
  if (!before || !after) return after ? 0 : Number.NaN;
  const share = (done - before.done) / (after.done - before.done);
  return before.spent + share * (after.spent - before.spent);
}

function blamed(game: Played, from: number, to: number, amount: number, byTime: boolean) {
  const seqs = Array.from({ length: to - from }, (_, index) => from + 1 + index);
  const pause = seqs.find(
    (seq) => isMove(game.actions[seq - 1] ?? "") && (timeTaken(game, seq) ?? 0) > amount / 2,
  );
  if (byTime && pause) return { seq: pause, cause: "pause" } as const;
  const back = seqs.find((seq) => !isMove(game.actions[seq - 1] ?? ""));
  if (back) {
    const depth = Math.min(...game.steps.slice(back, to + 1).map((step) => step.depth));
    const firstUndone = seqs.find((seq) => seq < back && (game.steps[seq] as Step).depth > depth);
    return { seq: firstUndone ?? back, cause: "undo" } as const;
  }
  const setBack = (seq: number) => Number(game.needed?.[seq]) - Number(game.needed?.[seq - 1]);
  const seq = seqs.reduce((worst, each) => (setBack(each) > setBack(worst) ? each : worst));
  return { seq, cause: "move" } as const;
}

/**
 * Returns what each advance cost a game beyond what the same ground cost the other, the worst first.
 * For two wins, these add up to the gap between them.
 */
export function lossesOf(game: Played, other: Played): Loss[] {
  const byTime = areTimed([game, other]);
  const bySolver = [game, other].every(({ needed }) => typeof needed?.[0] === "number");
  const [own, theirs] = [advancesOf(game, bySolver, byTime), advancesOf(other, bySolver, byTime)];
  const behind = own.map(({ done, spent }) => spent - spentBy(theirs, done));
  return own
    .slice(1)
    .map(({ seq }, index) => {
      const amount = (behind[index + 1] as number) - (behind[index] as number);
      const from = own[index] as Advance;
      const alike = theirs.findLast(({ done }) => done <= from.done)?.seq ?? 0;
      return { ...blamed(game, from.seq, seq, amount, byTime), amount, alike };
    })
    .filter(({ amount }) => !Number.isNaN(amount))
    .sort((one, next) => next.amount - one.amount);
}
