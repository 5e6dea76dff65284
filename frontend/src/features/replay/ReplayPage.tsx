/** `?vs` puts the game beside another: one named by its id or its role, or else the likeliest. */

import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { fetchGame, inGame } from "../../net/games";
import { useLive } from "../../net/live";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/messages";
import { Comparison, idToCompare } from "./Comparison";
import { Replay } from "./Replay";

async function read(id: string) {
  const game = await fetchGame(id);
  const [replay, comparisons] = await Promise.all([
    call(api.GET("/api/v1/games/{game_id}/replay/", inGame(id))),
    call(api.GET("/api/v1/games/{game_id}/comparisons/", inGame(id))),
  ]);
  // The game may have moved on in another tab between the two answers.
  const recording = { ...replay, actions: replay.actions.slice(0, game.seq) };
  return { game, recording, others: comparisons.results };
}

export function ReplayPage({ id }: { id: string }) {
  const { query } = useLocation();
  const record = useLive({ read: () => read(id) }, [id]);
  useTitle("vs" in query ? t("Side by side") : t("Replay"));
  return (
    <LoadedScreen from={record}>
      {(found) => {
        const otherId = idToCompare(query.vs, found.others);
        const key = `${id} ${found.game.seq}`;
        return otherId ? (
          <Comparison key={key} game={found.game} others={found.others} otherId={otherId} />
        ) : (
          <Replay key={key} {...found} onMovedOn={record.reload} />
        );
      }}
    </LoadedScreen>
  );
}
