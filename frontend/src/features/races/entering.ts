/** These make, join and leave a race. A guest's nickname is kept for the next one. */

import { api, call, nullOn, type Problem } from "../../net/api";
import { newId } from "../../net/ids";
import type { Shapes } from "../../net/types";
import { load, store } from "../../ui/storage";
import { inRace } from "./race";

const KEY = "nickname";

export function lastNickname(): string {
  const kept = load<unknown>(KEY);
  return typeof kept === "string" ? kept : "";
}

export function makeRace(settings: Shapes["NewRace"]) {
  const make = (id = settings.id) =>
    call(api.POST("/api/v1/races/", { body: { nickname: lastNickname(), ...settings, id } }));
  // If a first visit's answer was lost, so was the cookie of the guest who has that id.
  return make().catch((problem: Problem) =>
    problem.code === "id_taken" ? make(newId()) : Promise.reject(problem),
  );
}

/** Returns the name under which the player is entered, which the server may have marked. */
export async function joinRace(id: string, nickname?: string): Promise<string | undefined> {
  const request = { ...inRace(id), body: { nickname } };
  const { you } = await call(api.POST("/api/v1/races/{race_id}/join/", request));
  if (nickname) store(KEY, nickname);
  return you?.player;
}

export const leaveRace = (id: string) =>
  call(api.POST("/api/v1/races/{race_id}/leave/", inRace(id))).catch(
    // The last to leave closes the lobby, and the answer to that may have been lost.
    nullOn("not_found"),
  );
