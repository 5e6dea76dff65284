/** Gives the analysis of whichever position is shown. Each is asked for once. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { asProblem, type Problem } from "../../net/api";
import { advance, lineTo, type Step } from "../../rules/log";
import { isWon } from "../../rules/piles";
import { boardText, type Given } from "./address";
import { type Analysis, analyse } from "./asking";

/** Positions that are only stepped through are not asked about. */
const DWELL_MS = 250;

type Known = Map<string, Analysis>;

/** A winning line answers for every position on it, unless a shorter one is known from there. */
function rememberWin(known: Known, from: Step, line: string[]): void {
  let step = from;
  for (const [index, move] of line.entries()) {
    const [key, rest] = [boardText(step.position), line.slice(index)];
    const old = known.get(key);
    if (old?.verdict !== "winnable" || (!old.moves && rest.length < old.line.length)) {
      known.set(key, { status: "done", verdict: "winnable", line: rest, why: null, moves: null });
    }
    step = advance(step, move);
  }
}

function remember(known: Known, step: Step, found: Analysis): void {
  known.set(boardText(step.position), found);
  rememberWin(known, step, found.line);
  for (const { move, line } of found.moves ?? []) rememberWin(known, advance(step, move), line);
}

export function useAnalysis(given: Given, step: Step, everyMove: boolean, isPaused: boolean) {
  const known = useMemo((): Known => new Map(), []);
  const [outcome, setOutcome] = useState<{ key?: string; problem?: Problem }>({});
  const [asking, setAsking] = useState({ accept_assisted: false });
  const key = boardText(step.position);
  const analysis = known.get(key);
  const question = `${key}${everyMove}`;
  const lacksMoves = everyMove && !analysis?.moves && outcome.key !== question;
  const isNeeded = isPaused && !isWon(step.position) && (!analysis || lacksMoves);
  useEffect(() => {
    if (!isNeeded) return;
    let isWanted = true;
    const ask = async () => {
      let problem: Problem | undefined;
      try {
        const body = { ...given, ...asking, line: lineTo(step), every_move: everyMove };
        remember(known, step, await analyse(body));
      } catch (error) {
        problem = asProblem(error);
      }
      if (isWanted) setOutcome({ key: question, problem });
    };
    const timer = setTimeout(ask, known.size ? DWELL_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, isPaused, asking]);
  const askAgain = (accept_assisted: boolean) => {
    setOutcome({});
    setAsking({ accept_assisted });
  };
  const problem = outcome.key === question ? outcome.problem : undefined;
  return {
    analysis,
    problem,
    isLooking: isNeeded && !problem,
    retry: () => askAgain(asking.accept_assisted),
    acceptAssisted: () => askAgain(true),
  };
}
