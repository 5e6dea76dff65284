import { cellCount } from "../rules/piles";
import { t } from "../words/messages";
import { api, call, Problem, pause } from "./api";
import type { Batch, Game, Shapes } from "./types";

const COACH_PATIENCE_MS = 90_000;

export const MOST_IN_A_BATCH = 500;

export const inGame = (id: string) => ({ params: { path: { game_id: id } } });

export const fetchGame = (id: string) => call(api.GET("/api/v1/games/{game_id}/", inGame(id)));

let justStarted: Game | undefined;

/**
 * Returns the address of a game that has just been dealt, whose table then opens without asking.
 */
export function tableFor(game: Game): string {
  justStarted = game;
  return `/play/${game.id}`;
}

export function takeJustStarted(id: string): Game | undefined {
  const known = justStarted;
  justStarted = undefined;
  return known?.id === id ? known : undefined;
}

export const startGame = (body: Shapes["NewGame"], signal?: AbortSignal) =>
  call(api.POST("/api/v1/games/", { body, signal }));

/** Returns the casual games that a new one would abandon, the last played first. */
export async function gamesInPlay(): Promise<Game[]> {
  const query = { kind: "casual", status: "playing", moved: true } as const;
  const { results } = await call(api.GET("/api/v1/games/", { params: { query } }));
  return results.sort((one, other) => Date.parse(other.acted_at) - Date.parse(one.acted_at));
}

export const fetchStatistics = (cells: number) =>
  call(api.GET("/api/v1/me/stats/", { params: { query: { cells } } }));

/** Win streaks are kept apart for each count of cells. */
export type Streaks = Map<number, number>;

export async function fetchStreaks(games: Game[]): Promise<Streaks> {
  const streaks: Streaks = new Map();
  for (const cells of new Set(games.map(cellCount))) {
    streaks.set(cells, (await fetchStatistics(cells)).current_streak);
  }
  return streaks;
}

export const resignGame = (id: string) =>
  call(api.POST("/api/v1/games/{game_id}/resign/", inGame(id)));

export const postActions = (id: string, body: Batch): Promise<Game> =>
  call(api.POST("/api/v1/games/{game_id}/actions/", { ...inGame(id), body }));

/** Sends any number of actions over HTTP. */
export async function postAll(id: string, { seq, actions }: Batch): Promise<Game> {
  const game = await postActions(id, { seq, actions: actions.slice(0, MOST_IN_A_BATCH) });
  const rest = actions.slice(MOST_IN_A_BATCH);
  return rest.length ? postAll(id, { seq: seq + MOST_IN_A_BATCH, actions: rest }) : game;
}

/** Has actions that their game no longer takes kept as a practice game. */
export const keepUnsent = (id: string, body: Batch): Promise<Game> =>
  call(api.POST("/api/v1/games/{game_id}/unsent/", { ...inGame(id), body }));

/** A hint in a game that does not count seems free, and so warns if it would mark one that does. */
export function askHint({ id, terms }: Game, accept_assisted: boolean) {
  const body = { accept_assisted, warn: !terms.in_statistics };
  return call(api.POST("/api/v1/games/{game_id}/hint/", { ...inGame(id), body }));
}

export const fetchReview = (id: string) =>
  call(api.GET("/api/v1/games/{game_id}/review/", inGame(id)));

/**
 * Waits for a worker's answer. A push brings it at once; asking again covers a push that was lost.
 * It gives up in the end, so that no page spins for ever.
 */
export async function answered<T extends { status: "pending" | "done" }>(
  first: T,
  again: () => Promise<T>,
  pushed: Promise<T> = new Promise(() => {}),
): Promise<T> {
  let answer = first;
  const deadline = performance.now() + COACH_PATIENCE_MS;
  for (let wait = 400; answer.status === "pending"; wait = Math.min(wait * 1.5, 3000)) {
    if (performance.now() > deadline) {
      throw new Problem({
        code: "unavailable",
        detail: t("This is taking too long. Try again soon."),
      });
    }
    const pending = answer;
    const orPending = (error: Problem) => (error.isPassing ? pending : Promise.reject(error));
    answer = (await Promise.race([pushed, pause(wait)])) ?? (await again().catch(orPending));
  }
  return answer;
}
