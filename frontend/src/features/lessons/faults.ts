/** Finds why a move was wrong, by comparing it with a line that would have reached the goal. */

import type { Card } from "../../rules/cards";
import { advance, type Step } from "../../rules/log";
import { cardsMoved, type Move, runLimit } from "../../rules/moves";
import { cardsIn, isCell, isColumn, type Position } from "../../rules/piles";
import { theCard } from "../../words/cards";
import { sentences, t } from "../../words/messages";
import { type Aim, cardsOver, freeCells, isHome, runFrom } from "./aims";

export interface Fault {
  text: string;
  /** The text speaks of these cards, and the table lights them. */
  cards: Card[];
}

/** A play is a move in terms of its cards, which holds wherever they lie. */
interface Play {
  isFromCell: boolean;
  card: Card;
  /** These cards come along in its run. */
  followers: Card[];
  to: "home" | "cell" | "card" | "empty column";
  base?: Card;
}

function playOf(position: Position, move: Move): Play {
  const [card = "", ...followers] = cardsMoved(position, move);
  const [source = "", target = ""] = move;
  const what = { card, followers, isFromCell: isCell(source) };
  if (!isColumn(target)) return { ...what, to: isCell(target) ? "cell" : "home" };
  const base = cardsIn(position, target).at(-1);
  return { ...what, base, to: base ? "card" : "empty column" };
}

function playsOf(from: Step, line: Move[]): Play[] {
  const [move, ...rest] = line;
  return move ? [playOf(from.position, move), ...playsOf(advance(from, move), rest)] : [];
}

interface WrongMove {
  before: Position;
  after: Position;
  made: Play;
  plan: Play[];
  /** The plan leads here. */
  end: Position;
  goal: Aim[];
}

type Cause = (found: WrongMove) => Fault | undefined;

const fault = (text: string, ...cards: Card[]): Fault => ({ text, cards });

const changedCells: Cause = ({ made }) =>
  made.isFromCell && made.to === "cell"
    ? fault(t("A move from cell to cell frees nothing."))
    : undefined;

const buried: Cause = ({ before, after, goal }) => {
  const card = goal
    .flatMap((aim) => (aim.isMet(after) ? [] : aim.cards))
    .find((each) => cardsOver(after, each).length > cardsOver(before, each).length);
  return card ? fault(t("That buries {card} deeper.", { card: theCard(card) }), card) : undefined;
};

const parkedNeedlessly: Cause = ({ before, made, plan }) => {
  const base = plan.find(({ card }) => card === made.card)?.base;
  if (made.to !== "cell" || !base || before.columns.every((each) => each.at(-1) !== base)) return;
  const cards = { card: theCard(made.card), base: theCard(base) };
  return fault(t("No cell was needed: {card} fits on {base}.", cards), base);
};

const splitARun: Cause = ({ made, plan }) => {
  const run = plan.find(({ followers }) => followers.includes(made.card))?.card;
  if (!run || plan.some(({ card }) => card === made.card)) return;
  const cards = { card: theCard(made.card), first: theCard(run) };
  return fault(t("{card} could have come along with {first}, as a run.", cards), run);
};

const movedWhatWouldLeave: Cause = ({ made: { card }, plan, end }) =>
  isHome(end, card) && plan.every((play) => play.card !== card)
    ? fault(t("{card} could have gone home by itself.", { card: theCard(card) }))
    : undefined;

const removedTheBase: Cause = ({ made, plan }) => {
  const user = plan.find(({ base }) => base === made.card)?.card;
  if (!user || (made.to !== "home" && made.to !== "cell")) return;
  const cards = { card: theCard(user), base: theCard(made.card) };
  const text =
    made.to === "home"
      ? t("Too soon: {card} could have gone on {base} first.", cards)
      : t("{card} could have gone on {base}, which is now in a cell.", cards);
  return fault(text, user);
};

const coveredAMover: Cause = ({ made: { base }, plan: [first] }) =>
  base && base === first?.card
    ? fault(
        t("That covers {card}, which could have moved out of the way first.", {
          card: theCard(base),
        }),
        base,
      )
    : undefined;

const tookThePlace: Cause = ({ before, made, plan }) => {
  const user = plan.find(({ to, base }) => to === made.to && base === made.base);
  if (!user || user.card === made.card || made.to === "home" || made.to === "cell") return;
  // A column is not missed by a card that a cell would take.
  if (!made.base && !user.followers.length && freeCells(before)) return;
  const card = theCard(user.card);
  const text = made.base
    ? t("That covers {base}, where {card} could have gone.", { base: theCard(made.base), card })
    : t("That fills an empty column, where {card} could have gone.", { card });
  return fault(text, user.card);
};

const leftNoRoom: Cause = ({ after, made, plan }) => {
  const room = runLimit(after, false);
  const card = plan.find(
    ({ to, card }) => to === "card" && card !== made.card && runFrom(after, card) > room,
  )?.card;
  if (!card) return;
  const text = t(
    [
      "Only {count} card can move at once now, and the run from {card} has {length}.",
      "Only {count} cards can move at once now, and the run from {card} has {length}.",
    ],
    { count: room, card: theCard(card), length: runFrom(after, card) },
  );
  return fault(text, card);
};

const tookTheLastCell: Cause = ({ after, made, plan }) => {
  const user = plan.find(({ to }) => to === "cell")?.card;
  if (!user || user === made.card || made.to !== "cell" || freeCells(after)) return;
  const card = theCard(user);
  return fault(t("That fills the last cell, where {card} could have waited.", { card }), user);
};

const fellShort: Cause = ({ before, after, goal }) => {
  const aim = goal.find((each) => !each.isMet(after));
  if (!aim) return;
  const isSame = !aim.isMet(before) && aim.shortfall(before) === aim.shortfall(after);
  const text = sentences(isSame && t("That gets you no closer."), aim.shortfall(after));
  return fault(text, ...aim.cards);
};

/** The most telling cause comes first. The last fits every wrong move. */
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
  const close = line.length > 1 ? t("Too few moves are left.") : t("You are out of moves.");
  return { text: sentences(text, close), cards };
}
