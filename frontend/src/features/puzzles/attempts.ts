/** These open attempts, and go to their tables. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call, nullOn, Problem, pause } from "../../net/api";
import { tableFor } from "../../net/games";
import type { Shapes } from "../../net/types";
import { useAction } from "../../ui/useAction";
import { isPuzzleKind, isTheme } from "./words";

export type PuzzleAttempt = Shapes["PuzzleAttempt"];

const MINING_TRIES = 30;

const inAttempt = (id: string) => ({ params: { path: { attempt_id: id } } });

let justOpened: PuzzleAttempt | undefined;

/** Returns the attempt that has just been opened, so that its table needs no request. */
export function takeJustOpened(id: string): PuzzleAttempt | undefined {
  const known = justOpened;
  justOpened = undefined;
  return known?.id === id ? known : undefined;
}

export const fetchAttempt = (id: string) =>
  call(api.GET("/api/v1/puzzles/attempts/{attempt_id}/", inAttempt(id)));

export const fetchExplanation = (id: string) =>
  call(api.GET("/api/v1/puzzles/attempts/{attempt_id}/explanation/", inAttempt(id)));

/** Workers refill an empty stock in a few seconds, so this waits, unless the player has left. */
async function startPuzzle(
  body: Shapes["NewPuzzleAttempt"],
  onWait: () => void,
  tries = 1,
): Promise<PuzzleAttempt | null> {
  const from = location.href;
  try {
    return await call(api.POST("/api/v1/puzzles/attempts/", { body }));
  } catch (error) {
    if (!(error instanceof Problem && error.code === "no_puzzle_yet")) throw error;
    if (tries >= MINING_TRIES) throw new Problem({ code: "unavailable", detail: error.message });
    onWait();
    await pause(1000);
    return location.href === from ? startPuzzle(body, onWait, tries + 1) : null;
  }
}

function startDrill(): Promise<PuzzleAttempt | null> {
  return call(api.POST("/api/v1/puzzles/drills/")).catch(nullOn("no_drill_due"));
}

/**
 * What comes next is in the address, as `?kind`, `?theme` or `?drill`, and passes from one table
 * to the next. Each takes the place of the last, so that Back leaves the puzzles.
 */
export function useOpening() {
  const { query, route } = useLocation();
  const { run, busy, problem } = useAction();
  const [isMining, setMining] = useState(false);
  const open = (start: () => Promise<PuzzleAttempt | null>) =>
    run(async () => {
      const from = location.href;
      const attempt = await start().finally(() => setMining(false));
      if (location.href !== from) return;
      justOpened = attempt ?? undefined;
      route(attempt ? tableFor(attempt.game) + location.search : "/puzzles", true);
    });
  const kind = isPuzzleKind(query.kind) ? query.kind : undefined;
  const theme = isTheme(query.theme) ? query.theme : undefined;
  const isDrilling = "drill" in query;
  return {
    busy,
    problem,
    isDrilling,
    isMining,
    next: () =>
      open(isDrilling ? startDrill : () => startPuzzle({ kind, theme }, () => setMining(true))),
    retry: ({ id }: PuzzleAttempt) =>
      open(() => call(api.POST("/api/v1/puzzles/attempts/{attempt_id}/retry/", inAttempt(id)))),
  };
}

export type Opening = ReturnType<typeof useOpening>;
