import type { Shapes } from "../../net/types";
import { count, DAY_MS } from "../../ui/format";

type Attempt = Shapes["PuzzleAttempt"];
type Kind = Attempt["kind"];
export type Theme = Shapes["Theme"];

export const KINDS: Record<Kind, { name: string; about: string; rule: string }> = {
  finish: {
    name: "Finish",
    about: "Win in the fewest moves possible.",
    rule: "Cards that go home by themselves cost no move.",
  },
  escape: {
    name: "Escape",
    about: "Get out of a corner, where most moves lose.",
    rule: "The first move that loses the game fails it.",
  },
};

export const THEMES: Record<Theme, { name: string; about: string }> = {
  home: { name: "Going home", about: "When to send a card home" },
  cells: { name: "Free cells", about: "Spending a cell, and getting it back" },
  parking: { name: "Parking", about: "Which card to park" },
  columns: { name: "Empty columns", about: "Emptying a column, and using it" },
  building: { name: "Building", about: "Where to build, and where to dig" },
  order: { name: "Order of moves", about: "Which move comes first" },
};

export const isKind = (text = ""): text is Kind => Object.hasOwn(KINDS, text);
export const isTheme = (text = ""): text is Theme => Object.hasOwn(THEMES, text);

export function titleOf({ kind, purpose, drill }: Attempt): string {
  const name = drill ? "Drill" : KINDS[kind].name;
  return purpose === "retry" ? `${name}, retry` : name;
}

export const goalOf = ({ kind, goal }: Attempt): string =>
  kind === "finish"
    ? `Win in ${count(goal, "move")}`
    : `Get ${count(goal, "card")} home without losing`;

export function fromNow(moment: string, now: number): string {
  const ms = Date.parse(moment) - now;
  const hours = Math.max(Math.round((24 * ms) / DAY_MS), 1);
  return `in ${hours < 24 ? count(hours, "hour") : count(Math.round(ms / DAY_MS), "day")}`;
}
