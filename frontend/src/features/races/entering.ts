/** Making a race and joining one. A guest's nickname is kept for the next. */

import { api, call } from "../../net/api";
import type { Shapes } from "../../net/types";
import { load, store } from "../../ui/storage";
import { inRace } from "./race";

const KEY = "nickname";

export function lastNickname(): string {
  const kept = load<unknown>(KEY);
  return typeof kept === "string" ? kept : "";
}

export const makeRace = (terms: Shapes["NewRace"]) =>
  call(api.POST("/api/v1/races/", { body: { nickname: lastNickname(), ...terms } }));

export async function joinRace(id: string, nickname?: string): Promise<void> {
  await call(api.POST("/api/v1/races/{race_id}/join/", { ...inRace(id), body: { nickname } }));
  if (nickname) store(KEY, nickname);
}
