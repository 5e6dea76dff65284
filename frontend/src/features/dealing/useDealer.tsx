/** Every casual game starts here. That abandons any in play, so the player is asked first. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { unlessAway } from "../../net/api";
import { fetchStreaks, tableFor } from "../../net/games";
import type { Game, Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { preferences } from "../../ui/preferences";
import { useAction } from "../../ui/useAction";
import { dealGame, type InPlay, inPlay, inPlayAtServer, refuseBadDeal } from "../offline/games";
import { noteChosenByNumber } from "./byNumber";
import { stage } from "./DealerDialog";
import { dealForNewcomer } from "./newcomers";

type Begin = (leaving: InPlay) => Promise<Game>;

interface Options {
  /** Says whether a game in play will do in place of a new one. */
  resumes?(game: Game): boolean;
  /** The address only leads on, so it is replaced, by the game kept if none is dealt. */
  redirects?: boolean;
}

export function useDealer() {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const isGone = useRef(false);
  const isRunning = useRef(false);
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

  /** Gives the address of the table to open, if any. */
  async function obtain(leaving: InPlay, begin: Begin, { resumes, redirects }: Options) {
    const [last, ...others] = leaving.games;
    const same = resumes && leaving.games.find(resumes);
    if (same) return `/play/${same.id}`;
    if (last) {
      const streaks = leaving.isLocal ? null : await unlessAway(() => fetchStreaks(leaving.games));
      const leaves = await new Promise((answer) =>
        isGone.current ? answer(false) : show({ games: [last, ...others], streaks, answer }),
      );
      if (!leaves) return redirects ? `/play/${last.id}` : null;
      show("waiting");
    }
    return isGone.current ? null : tableFor(await begin(leaving));
  }

  const openAfter = (list: () => Promise<InPlay>, begin: Begin, options: Options = {}) =>
    run(async () => {
      isRunning.current = true;
      show("waiting");
      try {
        const table = await obtain(await list(), begin, options);
        if (table && !isGone.current) route(table, options.redirects);
      } finally {
        show(null);
        isRunning.current = false;
      }
    });

  /** Opens the game that `begin` asks the server for, if the player agrees to what that costs. */
  const open = (begin: () => Promise<Game>) => openAfter(inPlayAtServer, begin);

  /** Does the same for a deal, which needs no server. */
  function start(wish: Shapes["NewGame"], options?: Options) {
    const list = () => {
      refuseBadDeal(wish); // Before the player is asked to leave a game for it.
      return inPlay();
    };
    const begin = async (leaving: InPlay) => {
      const easy = wish.pick === "random" && (await dealForNewcomer(leaving));
      const game = easy || (await dealGame(wish, leaving));
      if (wish.deal) noteChosenByNumber(game);
      return game;
    };
    return openAfter(list, begin, options);
  }

  function deal(winnable = preferences.value.winnable) {
    const { cells, level } = preferences.value;
    if (!winnable) return start({ pick: "random", cells });
    return start({ pick: "winnable", cells, level: cells === USUAL_CELLS ? level : null });
  }

  return { open, start, deal, busy, problem };
}
