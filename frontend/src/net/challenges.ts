import { api, call } from "./api";

export const fetchChallenge = (challenge_id: string) =>
  call(api.GET("/api/v1/challenges/{challenge_id}/", { params: { path: { challenge_id } } }));
