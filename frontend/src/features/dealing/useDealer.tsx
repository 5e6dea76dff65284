/** The one way to start a casual game. That abandons any in play, so the player is asked first. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { fetchStreak, gamesInPlay, newGameId, startGame, tableFor } from "../../net/games";
import type { Game, Level, Shapes } from "../../net/types";
import { sendUnsent } from "../../session/browser";
import { Segments } from "../../ui/controls";
import { capital } from "../../ui/format";
import { prefer, preferences } from "../../ui/preferences";
import { useAction } from "../../ui/useAction";
import { stage } from "./DealerDialog";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

interface Options {
  /** A game in play that will do in place of a new one. */
  resumes?(game: Game): boolean;
  /** For an address that only leads on: it is replaced, by the game kept if none is dealt. */
  redirects?: boolean;
}

export function useDealer() {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const isGone = useRef(false);
  const isRunning = useRef(false);
  const unanswered = useRef({ wish: "", id: "" });
  useLayoutEffect(
    () => () => {
      isGone.current = true;
      if (!isRunning.current) return;
      if (typeof stage.value === "object") stage.value?.answer(false);
      stage.value = null;
    },
    [],
  );

  function show(next: typeof stage.value): void {
    if (!isGone.current) stage.value = next;
  }

  async function obtain(begin: () => Promise<Game>, { resumes, redirects }: Options) {
    await sendUnsent(); // An unsent first move or win changes what there is to lose.
    const games = await gamesInPlay();
    const [last, ...others] = games;
    const same = resumes && games.find(resumes);
    if (same) return same;
    if (last) {
      const streak = await fetchStreak();
      const leaves = await new Promise((answer) =>
        isGone.current ? answer(false) : show({ games: [last, ...others], streak, answer }),
      );
      if (!leaves) return redirects ? last : null;
      show("waiting");
    }
    return isGone.current ? null : begin();
  }

  /** Opens the game that `begin` starts, if the player agrees to what that costs. */
  const open = (begin: () => Promise<Game>, options: Options = {}) =>
    run(async () => {
      isRunning.current = true;
      show("waiting");
      try {
        const game = await obtain(begin, options);
        if (game && !isGone.current) route(tableFor(game), options.redirects);
      } finally {
        show(null);
        isRunning.current = false;
      }
    });

  const start = (wish: Shapes["NewGame"], options?: Options) =>
    open(async () => {
      // Asked again after a lost answer, the same id gets the game that was dealt then.
      const key = JSON.stringify(wish);
      if (unanswered.current.wish !== key) unanswered.current = { wish: key, id: newGameId() };
      const game = await startGame({ ...wish, id: unanswered.current.id });
      unanswered.current.wish = "";
      return game;
    }, options);

  const deal = (winnable = preferences.value.winnable) =>
    start(winnable ? { pick: "winnable", level: preferences.value.level } : { pick: "random" });

  return { open, start, deal, busy, problem };
}

export function LevelPicker() {
  return (
    <Segments<Level | null>
      label="Level"
      options={[[null, "Any"], ...LEVELS.map((level): [Level, string] => [level, capital(level)])]}
      value={preferences.value.level}
      onChange={(level) => prefer({ level })}
    />
  );
}
