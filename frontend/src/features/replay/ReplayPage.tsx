import { api, call } from "../../net/api";
import { fetchGame, inGame } from "../../net/games";
import { useLive } from "../../net/live";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/messages";
import { Replay } from "./Replay";

export function ReplayPage({ id }: { id: string }) {
  const read = async () => {
    const game = await fetchGame(id);
    const log = await call(api.GET("/api/v1/games/{game_id}/actions/", inGame(id)));
    return { game, actions: log.results.slice(0, game.seq).map((action) => action.do) };
  };
  const record = useLive({ read }, [id]);
  useTitle(t("Replay"));
  return (
    <LoadedScreen from={record}>
      {(found) => <Replay key={`${id} ${found.game.seq}`} {...found} onMovedOn={record.reload} />}
    </LoadedScreen>
  );
}
