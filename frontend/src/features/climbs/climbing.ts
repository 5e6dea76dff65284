/** Reads the player's own climbs, and deals the next game of one. */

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

/** Returns the climb if it was lost since the page was read, as in another tab. */
async function endOf(climb_id: string) {
  const climb = await call(
    api.GET("/api/v1/climbs/{climb_id}/", { params: { path: { climb_id } } }),
  );
  return climb.game.final ? climb : undefined;
}

/** Opens the game in play of the climb that is `underWay`, dealing it if need be, or starts one. */
export function useClimbOn(underWay?: { id: string } | null, leaving?: { flush(): Promise<void> }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const climbOn = () =>
    run(async () => {
      await leaving?.flush();
      const ended = underWay && (await endOf(underWay.id));
      const { game } = ended ?? (await call(api.POST("/api/v1/climbs/")));
      route(tableFor(game), Boolean(leaving)); // Back should not lead down through every deal.
    });
  return { climbOn, busy, problem };
}
