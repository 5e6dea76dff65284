/** The four orders of a league's day. Whoever an order cannot place follows, unranked. */

import type { Shapes } from "../../net/types";
import { clock, clockWithTenths, count } from "../../ui/format";

export type Member = Shapes["MemberDay"];
export type Order = "time" | "moves" | "usual" | "accuracy";

interface Board {
  name: string;
  /** The least leads. */
  score(member: Member): number | null;
  /** The figure and the line below it, for a ranked win. */
  words(member: Member): [string, string];
  about?: string;
}

const timeOf = (member: Member) => clockWithTenths(member.elapsed_ms ?? 0);
const movesOf = (member: Member) => count(member.moves ?? 0, "move");

const againstUsual = ({ elapsed_ms, usual_ms }: Member) =>
  elapsed_ms !== null && usual_ms ? elapsed_ms / usual_ms : null;

function usualWords(member: Member): [string, string] {
  const share = againstUsual(member);
  if (share === null) return ["–", "no usual yet"];
  const change = Math.round(100 * (share - 1));
  const figure = change ? `${Math.abs(change)}% ${change < 0 ? "faster" : "slower"}` : "As usual";
  return [figure, `usually ${clock(member.usual_ms ?? 0)}`];
}

export const BOARDS: Record<Order, Board> = {
  time: { name: "Time", score: ({ rank }) => rank, words: (it) => [timeOf(it), movesOf(it)] },
  moves: { name: "Moves", score: ({ moves }) => moves, words: (it) => [movesOf(it), timeOf(it)] },
  usual: {
    name: "Usual",
    score: againstUsual,
    words: usualWords,
    about:
      "Each time against that player’s usual one: their median over the four weeks before, once they have three.",
  },
  accuracy: {
    name: "Accuracy",
    score: ({ accuracy }) => (accuracy === null ? null : -accuracy),
    words: (it) => [it.accuracy === null ? "–" : `${it.accuracy}%`, movesOf(it)],
    about: "The coach’s mark: few moves, and none that lost the game. Time only breaks ties.",
  },
};

const UNRANKED = {
  assisted: "Won with help",
  held: "Won, held",
  late: "Won late",
  removed: "Removed",
  playing: "Playing now",
  unfinished: "Unfinished",
  resigned: "Resigned",
  absent: "Not yet",
};

export function wordsFor(member: Member, order: Order, isOver: boolean): [string, string] {
  if (member.state === "ranked") return BOARDS[order].words(member);
  if (member.state === "absent" && isOver) return ["Did not play", ""];
  return [UNRANKED[member.state], member.elapsed_ms === null ? "" : clock(member.elapsed_ms)];
}

/** The server's order is by time, and so that breaks ties. */
export function inOrder(members: Member[], order: Order): Member[] {
  const { score } = BOARDS[order];
  const isPlaced = (member: Member) => member.state === "ranked" && score(member) !== null;
  const placed = members.filter(isPlaced).sort((a, b) => (score(a) ?? 0) - (score(b) ?? 0));
  return [
    ...placed.map((member, index) => ({ ...member, rank: index + 1 })),
    ...members.filter((member) => !isPlaced(member)).map((member) => ({ ...member, rank: null })),
  ];
}

export const hasFinished = ({ state }: Member): boolean =>
  !["playing", "unfinished", "absent"].includes(state);
