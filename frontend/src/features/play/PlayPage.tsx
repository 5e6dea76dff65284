import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useLoad } from "../../net/useLoad";
import { gameTitle } from "../../ui/format";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { gameForTable } from "../offline/games";
import { GameScreen } from "./GameScreen";

function Redirect({ to }: { to: string }) {
  const { route } = useLocation();
  useEffect(() => route(to, true), [to]);
  return null;
}

export function PlayPage({ id }: { id: string }) {
  const game = useLoad(() => gameForTable(id), [id]);
  useTitle(game.data ? gameTitle(game.data) : "");
  return (
    <LoadedScreen from={game}>
      {(found) =>
        found.mine ? <GameScreen key={id} game={found} /> : <Redirect to={`/replay/${id}`} />
      }
    </LoadedScreen>
  );
}
