/** Puts a game beside another of its deal, and offers the rest. */

import { Film } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { api, call } from "../../net/api";
import type { Game, Shapes } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { useAddress } from "../../ui/address";
import { LinkButton } from "../../ui/controls";
import { clock } from "../../ui/format";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { gameTitle } from "../../ways/registry";
import { moveCount, ordinal } from "../../words/games";
import { t } from "../../words/messages";
import type { Recording } from "../playback/frames";
import { SideBySide } from "../playback/SideBySide";
import { useRefocus } from "../playback/useRefocus";
import { backLink } from "./backLink";

type Other = Shapes["Comparison"];

const GAME_ID = /^[0-9a-f-]{36}$/;

/** Nothing stands in for a game of one's own, since a league asks for that of every member. */
export function idToCompare(asked: string | undefined, others: Other[]): string | undefined {
  if (asked === undefined || GAME_ID.test(asked)) return asked;
  const named = others.find(({ role }) => role === asked);
  return (asked === "mine" ? named : (named ?? others[0]))?.id;
}

function labelOf({ role, player: name, rank, won, elapsed_ms, moves }: Other): string {
  if (elapsed_ms === null) return t("{name}: {result}", { name, result: moveCount(moves) });
  const result = won ? clock(elapsed_ms) : t("not won");
  if (role === "mine")
    return t("Your game: {result}, {moves}", { result, moves: moveCount(moves) });
  if (role === "median") return t("The day’s median, {name}: {result}", { name, result });
  if (rank === 1) return t("The leader, {name}: {result}", { name, result });
  if (rank) return t("{name}, {place}: {result}", { name, place: ordinal(rank), result });
  return t("{name}: {result}", { name, result });
}

/** One's own game comes first. Of two, only the one that was opened is called "You". */
function inOrder(opened: Recording, other: Recording): Recording[] {
  if (!other.mine) return [opened, other];
  if (!opened.mine) return [other, opened];
  return [opened, { ...other, mine: false, player: t("Your other try") }];
}

interface Props {
  game: Game;
  recording: Recording;
  others: Other[];
  otherId: string;
}

export function Comparison({ game, recording, others, otherId }: Props) {
  const { query, change } = useAddress();
  const refocus = useRefocus();
  const params = { path: { game_id: game.id, other: otherId } };
  const read = () => call(api.GET("/api/v1/games/{game_id}/comparisons/{other}/", { params }));
  const loaded = useLoad(read, [otherId]);
  const games = useMemo(() => loaded.data && inOrder(recording, loaded.data), [loaded.data]);
  // A mate may also be the leader.
  const listed = others.filter(
    ({ id }, place) => others.findIndex((each) => each.id === id) === place,
  );
  const picker = (
    <div class="field">
      <select
        name="vs"
        {...refocus}
        aria-label={t("Compare with")}
        value={otherId}
        onChange={({ currentTarget }) => change({ vs: currentTarget.value, step: undefined })}
      >
        {!listed.some(({ id }) => id === otherId) && (
          <option value={otherId}>{loaded.data?.player}</option>
        )}
        {listed.map((other) => (
          <option key={other.id} value={other.id}>
            {labelOf(other)}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <LoadedScreen from={{ ...loaded, data: games }}>
      {(both) => (
        <SideBySide
          key={otherId}
          title={gameTitle(game)}
          back={backLink(game, query.league)}
          games={both}
          picker={picker}
        >
          <LinkButton
            icon={Film}
            label={
              game.mine
                ? t("Review your game")
                : t("Watch {player}’s game", { player: game.player })
            }
            href={`/replay/${game.id}`}
          />
        </SideBySide>
      )}
    </LoadedScreen>
  );
}
