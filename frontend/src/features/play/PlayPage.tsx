import type { FunctionComponent } from "preact";
import type { Game } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { gameTitle } from "../../ui/format";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { Redirect } from "../../ui/Redirect";
import { gameForTable } from "../offline/games";
import { GameScreen } from "./GameScreen";

/** By a game's `kind`, the screen of each way to play that has its own. */
export type Screens = Record<string, FunctionComponent<{ game: Game }>>;

export function PlayPage({ id, screens }: { id: string; screens: Screens }) {
  const game = useLoad(() => gameForTable(id), [id]);
  useTitle(game.data ? gameTitle(game.data) : "");
  return (
    <LoadedScreen from={game}>
      {(found) => {
        const Screen = screens[found.kind] ?? GameScreen;
        return found.mine ? <Screen key={id} game={found} /> : <Redirect to={`/replay/${id}`} />;
      }}
    </LoadedScreen>
  );
}
