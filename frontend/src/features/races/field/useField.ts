import { useEffect } from "preact/hooks";
import { api, call, cursorIn } from "../../../net/api";
import { useLive } from "../../../net/live";
import { inRace, leadersAndViewer, type Race, type Racer } from "../race";
import { EACH_MS } from "../useRace";

export const FIELD_PAGE = 200;
const FIELD_PACE_MS = 1500;

async function fetchField(id: string, cursor?: string): Promise<Racer[]> {
  const params = { ...inRace(id).params, query: { limit: FIELD_PAGE, cursor } };
  const { results, next } = await call(api.GET("/api/v1/races/{race_id}/players/", { params }));
  return next ? [...results, ...(await fetchField(id, cursorIn(next)))] : results;
}

/**
 * Returns everybody, if `isWanted`. Until they have been read, it gives those whom the frame tells of.
 * They are read again when `version` changes.
 */
export function useField(race: Race, isWanted: boolean, version: unknown = race) {
  const isNeeded = isWanted && race.size > race.players.length;
  const field = useLive({ read: async () => (isNeeded ? fetchField(race.id) : null) }, [isNeeded]);
  useEffect(() => {
    if (field.data) field.reloadInAbout(FIELD_PACE_MS + (EACH_MS * race.size) / 4);
  }, [version]);
  const { data, problem, reload } = field;
  return {
    racers: data ?? leadersAndViewer(race),
    isWhole: !isNeeded || Boolean(data),
    problem,
    reload,
  };
}
