/** A league's day has four orders. Whoever an order cannot place follows, unranked. */

import type { Shapes } from "../../net/types";
import { clock, clockWithTenths, percent } from "../../ui/format";
import { moveCount } from "../../words/games";
import { type Phrase, phrase, t } from "../../words/messages";
import { stateWords } from "../results/mateStates";

export type Member = Shapes["MemberDay"];
export type Order = "time" | "moves" | "usual" | "accuracy";

interface Ordering {
  name: Phrase;
  /** The least leads. */
  score(member: Member): number | null;
  /** Returns the figure and the line below it, for a ranked win. */
  words(member: Member): [string, string];
  about?: Phrase;
}

const timeOf = (member: Member) => clockWithTenths(member.elapsed_ms ?? 0);
const movesOf = (member: Member) => t(moveCount(member.moves ?? 0));

const againstUsual = ({ elapsed_ms, usual_ms }: Member) =>
  elapsed_ms !== null && usual_ms ? elapsed_ms / usual_ms : null;

function usualWords(member: Member): [string, string] {
  const share = againstUsual(member);
  if (share === null) return ["–", t("no usual yet")];
  const change = Math.round(100 * (share - 1));
  const usually = t("usually {time}", { time: clock(member.usual_ms ?? 0) });
  if (!change) return [t("As usual"), usually];
  const by = Math.abs(change);
  return [change < 0 ? t("{by}% faster", { by }) : t("{by}% slower", { by }), usually];
}

export const ORDERS: Record<Order, Ordering> = {
  time: {
    name: phrase("Time"),
    score: ({ rank }) => rank,
    words: (it) => [timeOf(it), movesOf(it)],
  },
  moves: {
    name: phrase("Moves"),
    score: ({ moves }) => moves,
    words: (it) => [movesOf(it), timeOf(it)],
  },
  usual: {
    name: phrase("Usual"),
    score: againstUsual,
    words: usualWords,
    about: phrase(
      "Each time against that player’s usual one: their median over the four weeks before, once they have three.",
    ),
  },
  accuracy: {
    name: phrase("Accuracy"),
    score: ({ accuracy }) => (accuracy === null ? null : -accuracy),
    words: (it) => [it.accuracy === null ? "–" : percent(it.accuracy / 100), movesOf(it)],
    about: phrase(
      "The coach’s mark: few moves, and none that lost the game. Time only breaks ties.",
    ),
  },
};

export function wordsFor(member: Member, order: Order, isOver: boolean): [string, string] {
  if (member.state === "ranked") return ORDERS[order].words(member);
  const { state, elapsed_ms } = member;
  return [stateWords(state, isOver), elapsed_ms === null ? "" : clock(elapsed_ms)];
}

/** The server's order is by time, and so that breaks ties. */
export function inOrder(members: Member[], order: Order): Member[] {
  const { score } = ORDERS[order];
  const isPlaced = (member: Member) => member.state === "ranked" && score(member) !== null;
  const placed = members.filter(isPlaced).sort((a, b) => (score(a) ?? 0) - (score(b) ?? 0));
  return [
    ...placed.map((member, index) => ({ ...member, rank: index + 1 })),
    ...members.filter((member) => !isPlaced(member)).map((member) => ({ ...member, rank: null })),
  ];
}

export const hasFinished = ({ state }: Member): boolean =>
  !["playing", "unfinished", "absent"].includes(state);
