/** The player's own climbs, and the way up. */

import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { tableFor } from "../../net/games";
import { useLive } from "../../net/live";
import type { Level, Shapes } from "../../net/types";
import { useAction } from "../../ui/useAction";

export type Climbing = Shapes["Climbing"];

export const useClimbing = () => useLive({ read: () => call(api.GET("/api/v1/me/climbing/")) }, []);

export const levelOf = (rung: number, stages: Climbing["stages"]): Level =>
  stages.findLast(({ first_rung }) => first_rung <= rung)?.level ?? "easy";

/** Opens the climb's game in play, after dealing one or starting a climb if need be. */
export function useClimbOn(leaving?: { flush(): Promise<void> }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const climbOn = () =>
    run(async () => {
      await leaving?.flush();
      const { game } = await call(api.POST("/api/v1/climbs/"));
      route(tableFor(game), Boolean(leaving)); // Back should not lead down through every deal.
    });
  return { climbOn, busy, problem };
}
