/** An analysis is all in its address, so that a link shares it and nothing is stored. */

import type { Shapes } from "../../net/types";
import { cardOf } from "../../rules/cards";
import { lineTo, type Step, stepAt } from "../../rules/log";
import { hasUsualCells, type Position, rankHome } from "../../rules/piles";

export type Given = Pick<Shapes["ToRead"], "deal" | "board" | "cells">;

/** The server plays no more moves before it analyses. */
const MOST_MOVES = 1000;

/** Writes a board as the server does. It is notation, and so the same in every language. */
export function boardText(position: Position): string {
  const home = (["H", "C", "D", "S"] as const).map((suit) => {
    const rank = rankHome(position, suit);
    return `${suit}-${rank ? cardOf(rank, suit).charAt(0) : 0}`;
  });
  const cells = position.cells.map((card) => card ?? "-");
  if (!hasUsualCells(position))
    cells.push(cells.length === 1 ? "(1 cell)" : `(${cells.length} cells)`);
  const lines = [
    ["Foundations:", ...home],
    ["Freecells:", ...cells],
  ];
  return [...lines, ...position.columns.map((column) => [":", ...column])]
    .map((words) => `${words.join(" ")}\n`)
    .join("");
}

export function givenOf(start: Position, deal?: string | null): Given {
  if (!deal) return { board: boardText(start) };
  return hasUsualCells(start) ? { deal } : { deal, cells: start.cells.length };
}

export function analysisAddress(given: Given, moves: string[] = [], at = 0): string {
  const fields = { ...given, moves: moves.join(" ") || undefined, at: at || undefined };
  const named = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `/analysis/position?${new URLSearchParams(named.map(([name, value]) => [name, `${value}`]))}`;
}

/**
 * Links to the line to `end`, opened at `shown`. A very long one is cut down to the part around
 * that.
 */
export function addressOfLine(given: Given, end: Step, shown: Step): string {
  const last = stepAt(end, shown.depth) === shown ? end : shown;
  if (last.depth <= MOST_MOVES) return analysisAddress(given, lineTo(last), shown.depth);
  const onwards = lineTo(last).slice(shown.depth, shown.depth + MOST_MOVES);
  return analysisAddress(givenOf(shown.position), onwards);
}

export function readAddress({ deal, board, cells, moves, at }: Record<string, string | undefined>) {
  const given: Given = deal ? { deal } : { board: board ?? "" };
  if (cells) given.cells = Number(cells);
  const line = moves?.match(/\S+/g)?.slice(0, MOST_MOVES) ?? [];
  return { given, moves: line, at: Math.max(Number.parseInt(at ?? "", 10) || 0, 0) };
}
