/** Sends what was left unsent, such as a win made in a tunnel, in the order it was played. */

import { Problem } from "../net/api";
import type { Game, Shapes } from "../net/types";
import type { SharedStorage } from "../ui/storage";
import { keepCopy, markLeft } from "./kept";
import { isTooLate, type Server, sendOvertaken, setAside } from "./overtaken";
import { gamesWithQueues, isOvertaken, type Owner, UnsentQueue } from "./queue";
import { allStarts, dropStart, type Start } from "./starts";

interface Options extends Server {
  storage: SharedStorage;
  owner: Owner;
  begin(game: Shapes["NewGame"]): Promise<Game>;
  fetch(game: string): Promise<Game>;
  /** Says whether to leave a game's queue to its own table. */
  skip?(game: string): boolean;
}

export interface SendReport {
  /** This counts the queues that were saved, in their own games or as practice. */
  saved: number;
  /** The server would not start these games. They are kept, and hold up no others. */
  refused: Map<string, Problem>;
  /** This problem stopped the sending early. */
  trouble?: Problem;
}

/** Says whether every later game would be refused too, or must not overtake this one. */
const stopsAll = (problem: Problem) =>
  problem.isPassing || ["other_player", "signed_out", "csrf"].includes(problem.code);

async function sendStart({ storage, begin }: Options, { id, deal, cells, offline }: Start) {
  keepCopy(storage, await begin({ id, deal, cells, offline }));
  markLeft(storage, (game) => offline.leaves.includes(game.id));
  dropStart(storage, id);
}

/** Sends a game's queue, and says whether there was one and it was saved. */
async function sendQueue(options: Options, game: string): Promise<boolean> {
  const { storage, owner, fetch, post } = options;
  const queue = new UnsentQueue(storage, owner, game);
  const waiting = queue.waiting.peek();
  if (!waiting) return false;
  try {
    const before = waiting.win ? null : await fetch(game);
    // Any action resumes a game that was left since, and only its player may do that.
    if (before?.status === "abandoned" && !before.final && !isOvertaken(waiting, before)) {
      keepCopy(storage, before);
      return false;
    }
    keepCopy(storage, await post(game, waiting));
    queue.confirm(waiting);
    return true;
  } catch (error) {
    if (!(error instanceof Problem) || stopsAll(error)) throw error;
    if (error.game && queue.rescueWin(waiting, error.game)) return sendQueue(options, game);
    if (error.game) keepCopy(storage, error.game);
    // Any other stays: its own table will try again, and can say what became of it.
    if (isTooLate(error)) setAside(storage, queue, waiting, error.game);
    return false;
  }
}

/** Each step is safe to repeat, so a sending that is cut short anywhere is simply run again. */
export async function sendUnsentGames(options: Options): Promise<SendReport> {
  const { storage, owner, skip } = options;
  const everyones = allStarts(storage);
  const starts = everyones.filter((start) => start.offline.account === owner);
  const begun = gamesWithQueues(storage, owner).filter(
    (game) => !everyones.some(({ id }) => id === game),
  );
  const report: SendReport = { saved: 0, refused: new Map() };
  for (const game of [...begun, ...starts.map(({ id }) => id)]) {
    const start = starts.find(({ id }) => id === game);
    // A start abandons the game before it, whose moves cannot be left for later.
    const canWait = !starts.length || start === starts.at(-1);
    try {
      if (start) await sendStart(options, start);
      if (!(canWait && skip?.(game)) && (await sendQueue(options, game))) report.saved++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (stopsAll(error)) return { ...report, trouble: error };
      report.refused.set(game, error);
    }
  }
  report.saved += await sendOvertaken(storage, owner, options);
  return report;
}
