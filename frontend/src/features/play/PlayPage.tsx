import { useLoad } from "../../net/useLoad";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { Redirect } from "../../ui/Redirect";
import { gameTitle, wayOf } from "../../ways/registry";
import { gameForTable } from "../offline/games";
import { GameScreen } from "./GameScreen";

export function PlayPage({ id }: { id: string }) {
  const game = useLoad(() => gameForTable(id), [id]);
  useTitle(game.data ? gameTitle(game.data) : "");
  return (
    <LoadedScreen from={game}>
      {(found) => {
        const Screen = wayOf(found).Screen ?? GameScreen;
        return found.mine ? <Screen key={id} game={found} /> : <Redirect to={`/replay/${id}`} />;
      }}
    </LoadedScreen>
  );
}
