/** Why a move was wrong, found by holding it against a line that would have reached the goal. */

import type { Card } from "../../rules/cards";
import { advance, type Step } from "../../rules/log";
import { cardsMoved, type Move, runLimit } from "../../rules/moves";
import { cardsIn, isCell, isColumn, type Position } from "../../rules/piles";
import { count } from "../../ui/format";
import { nameOf } from "../../words/cards";
import { type Aim, cardsOver, freeCells, isHome, runFrom, the } from "./aims";

export interface Fault {
  text: string;
  /** Those that it speaks of, to be lit. */
  cards: Card[];
}

/** A move in terms of its cards, which holds wherever they lie. */
interface Play {
  isFromCell: boolean;
  card: Card;
  /** The rest of its run. */
  carried: Card[];
  to: "home" | "cell" | "card" | "empty column";
  base?: Card;
}

function playOf(position: Position, move: Move): Play {
  const [card = "", ...carried] = cardsMoved(position, move);
  const [source = "", target = ""] = move;
  const what = { card, carried, isFromCell: isCell(source) };
  if (!isColumn(target)) return { ...what, to: isCell(target) ? "cell" : "home" };
  const base = cardsIn(position, target).at(-1);
  return { ...what, base, to: base ? "card" : "empty column" };
}

function playsOf(from: Step, line: Move[]): Play[] {
  const [move, ...rest] = line;
  return move ? [playOf(from.position, move), ...playsOf(advance(from, move), rest)] : [];
}

interface Case {
  before: Position;
  after: Position;
  made: Play;
  plan: Play[];
  /** Where the plan leads. */
  end: Position;
  goal: Aim[];
}

type Cause = (found: Case) => Fault | undefined;

const fault = (text: string, ...cards: Card[]): Fault => ({ text, cards });

const changedCells: Cause = ({ made }) =>
  made.isFromCell && made.to === "cell"
    ? fault("A move from cell to cell frees nothing.")
    : undefined;

const buried: Cause = ({ before, after, goal }) => {
  const card = goal
    .flatMap((aim) => (aim.isMet(after) ? [] : aim.cards))
    .find((each) => cardsOver(after, each).length > cardsOver(before, each).length);
  return card ? fault(`That buries ${the(card)} deeper.`, card) : undefined;
};

const parkedNeedlessly: Cause = ({ before, made, plan }) => {
  const base = plan.find(({ card }) => card === made.card)?.base;
  if (made.to !== "cell" || !base || before.columns.every((each) => each.at(-1) !== base)) return;
  return fault(`No cell was needed: ${the(made.card)} fits on ${the(base)}.`, base);
};

const splitARun: Cause = ({ made, plan }) => {
  const run = plan.find(({ carried }) => carried.includes(made.card))?.card;
  if (!run || plan.some(({ card }) => card === made.card)) return;
  return fault(`The ${nameOf(made.card)} could have come along with ${the(run)}, as a run.`, run);
};

const movedWhatWouldLeave: Cause = ({ made: { card }, plan, end }) =>
  isHome(end, card) && plan.every((play) => play.card !== card)
    ? fault(`The ${nameOf(card)} could have gone home by itself.`)
    : undefined;

const removedTheBase: Cause = ({ made, plan }) => {
  const user = plan.find(({ base }) => base === made.card)?.card;
  if (!user || (made.to !== "home" && made.to !== "cell")) return;
  const text =
    made.to === "home"
      ? `Too soon: ${the(user)} could have gone on ${the(made.card)} first.`
      : `The ${nameOf(user)} could have gone on ${the(made.card)}, which is now in a cell.`;
  return fault(text, user);
};

const coveredAMover: Cause = ({ made: { base }, plan: [first] }) =>
  base && base === first?.card
    ? fault(`That covers ${the(base)}, which could have moved out of the way first.`, base)
    : undefined;

const tookThePlace: Cause = ({ before, made, plan }) => {
  const user = plan.find(({ to, base }) => to === made.to && base === made.base);
  if (!user || user.card === made.card || made.to === "home" || made.to === "cell") return;
  // A column is not missed by a card that a cell would take.
  if (!made.base && !user.carried.length && freeCells(before)) return;
  const place = made.base ? `covers ${the(made.base)}` : "fills an empty column";
  return fault(`That ${place}, where ${the(user.card)} could have gone.`, user.card);
};

const leftNoRoom: Cause = ({ after, made, plan }) => {
  const room = runLimit(after, false);
  const card = plan.find(
    ({ to, card }) => to === "card" && card !== made.card && runFrom(after, card) > room,
  )?.card;
  if (!card) return;
  const text = `Only ${count(room, "card")} can move at once now, and the run from ${the(card)} has ${runFrom(after, card)}.`;
  return fault(text, card);
};

const tookTheLastCell: Cause = ({ after, made, plan }) => {
  const user = plan.find(({ to }) => to === "cell")?.card;
  if (!user || user === made.card || made.to !== "cell" || freeCells(after)) return;
  return fault(`That fills the last cell, where ${the(user)} could have waited.`, user);
};

const fellShort: Cause = ({ before, after, goal }) => {
  const aim = goal.find((each) => !each.isMet(after));
  if (!aim) return;
  const isSame = !aim.isMet(before) && aim.shortfall(before) === aim.shortfall(after);
  const opening = isSame ? "That gets you no closer:" : "After that,";
  return fault(`${opening} ${aim.shortfall(after)}.`, ...aim.cards);
};

/** The most telling first. The last fits every wrong move. */
const CAUSES = [
  ...[changedCells, buried, parkedNeedlessly, removedTheBase, coveredAMover, splitARun],
  ...[tookThePlace, leftNoRoom, tookTheLastCell, movedWhatWouldLeave, fellShort],
];

/** `line` is a shortest from `from` to the goal, and none as short begins with `move`. */
export function faultOf(from: Step, move: Move, line: Move[], goal: Aim[]): Fault {
  const found = {
    before: from.position,
    after: advance(from, move).position,
    made: playOf(from.position, move),
    plan: playsOf(from, line),
    end: line.reduce(advance, from).position,
    goal,
  };
  const { text, cards } = CAUSES.flatMap((cause) => cause(found) ?? [])[0] as Fault;
  const close = line.length > 1 ? "Too few moves are left." : "You are out of moves.";
  return { text: `${text} ${close}`, cards };
}
