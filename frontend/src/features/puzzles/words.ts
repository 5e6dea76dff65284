import type { Shapes } from "../../net/types";
import { DAY_MS } from "../../ui/format";
import { locale, type Phrase, phrase, t } from "../../words/messages";

type PuzzleAttempt = Shapes["PuzzleAttempt"];
type PuzzleKind = PuzzleAttempt["kind"];
export type Theme = Shapes["Theme"];

export const PUZZLE_KINDS: Record<
  PuzzleKind,
  Record<"name" | "only" | "about" | "rule", Phrase>
> = {
  finish: {
    name: phrase("Finish", { context: "puzzle" }),
    only: phrase("Finish only"),
    about: phrase("Win in the fewest moves possible."),
    rule: phrase("Cards that go home by themselves cost no move."),
  },
  escape: {
    name: phrase("Escape", { context: "puzzle" }),
    only: phrase("Escape only"),
    about: phrase("Get out of a corner, where most moves lose."),
    rule: phrase("The first move that loses the game fails it."),
  },
};

export const THEMES: Record<Theme, { name: Phrase; about: Phrase }> = {
  home: { name: phrase("Going home"), about: phrase("When to send a card home") },
  cells: { name: phrase("Free cells"), about: phrase("Spending a cell, and getting it back") },
  parking: { name: phrase("Parking"), about: phrase("Which card to park") },
  columns: { name: phrase("Empty columns"), about: phrase("Emptying a column, and using it") },
  building: { name: phrase("Building"), about: phrase("Where to build, and where to dig") },
  order: { name: phrase("Order of moves"), about: phrase("Which move comes first") },
};

export const isPuzzleKind = (text = ""): text is PuzzleKind => Object.hasOwn(PUZZLE_KINDS, text);
export const isTheme = (text = ""): text is Theme => Object.hasOwn(THEMES, text);

export function titleOf({ kind, purpose, drill }: PuzzleAttempt): string {
  const name = drill ? phrase("Drill") : PUZZLE_KINDS[kind].name;
  return purpose === "retry" ? t("{name}, retry", { name }) : t(name);
}

export const goalOf = ({ kind, goal: count }: PuzzleAttempt): Phrase =>
  kind === "finish"
    ? phrase(["win in {count} move", "win in {count} moves"], { count })
    : phrase(["get {count} card home without losing", "get {count} cards home without losing"], {
        count,
      });

export function fromNow(moment: string, now: number): string {
  const days = (Date.parse(moment) - now) / DAY_MS;
  const hours = Math.max(Math.round(24 * days), 1);
  const relative = new Intl.RelativeTimeFormat(locale);
  return hours < 24 ? relative.format(hours, "hour") : relative.format(Math.round(days), "day");
}
