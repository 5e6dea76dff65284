import { api, call, Problem, pause } from "./api";
import type { Action, Game, Shapes } from "./types";

const COACH_PATIENCE_MS = 90_000;

export const inGame = (id: string) => ({ params: { path: { game_id: id } } });

export const fetchGame = (id: string) => call(api.GET("/api/v1/games/{game_id}/", inGame(id)));

let justStarted: Game | undefined;

/** The address of a game that the server has just sent, whose table then opens without asking. */
export function tableFor(game: Game): string {
  justStarted = game;
  return `/play/${game.id}`;
}

export async function gameForTable(id: string): Promise<Game> {
  const known = justStarted;
  justStarted = undefined;
  return known?.id === id ? known : fetchGame(id);
}

export const startGame = (body: Shapes["NewGame"]) => call(api.POST("/api/v1/games/", { body }));

export async function gameInPlay(): Promise<Game | undefined> {
  const query = { kind: "casual", status: "playing", moved: true, limit: 1 } as const;
  return (await call(api.GET("/api/v1/games/", { params: { query } }))).results[0];
}

export const postActions = (id: string, seq: number, actions: Action[]): Promise<Game> =>
  call(api.POST("/api/v1/games/{game_id}/actions/", { ...inGame(id), body: { seq, actions } }));

export const askHint = (id: string, accept_assisted: boolean) =>
  call(api.POST("/api/v1/games/{game_id}/hint/", { ...inGame(id), body: { accept_assisted } }));

export const askReview = (id: string, accept_assisted: boolean) =>
  call(api.POST("/api/v1/games/{game_id}/review/", { ...inGame(id), body: { accept_assisted } }));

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
        detail: "This is taking too long. Try again soon.",
      });
    }
    const pending = answer;
    const orPending = (error: Problem) => (error.isPassing ? pending : Promise.reject(error));
    answer = (await Promise.race([pushed, pause(wait)])) ?? (await again().catch(orPending));
  }
  return answer;
}
