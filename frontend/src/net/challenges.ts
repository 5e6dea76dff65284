import { api, call } from "./api";

export const fetchChallenge = (challenge_id: string) =>
  call(api.GET("/api/v1/challenges/{challenge_id}/", { params: { path: { challenge_id } } }));

/** Returns the address of the challenge made from a win. Asking again gives the same. */
export async function challengeAddress(game: string): Promise<string> {
  const { id } = await call(api.POST("/api/v1/challenges/", { body: { game } }));
  return `/challenge/${id}`;
}
