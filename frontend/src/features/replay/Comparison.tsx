/** Puts a game beside another of its deal, and offers the rest. */

import { Film } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { api, call } from "../../net/api";
import { inGame } from "../../net/games";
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

/** An empty `asked` gets the likeliest. Nothing stands in for a role that is not on offer. */
export function idToCompare(asked: string | undefined, others: Other[]): string | undefined {
  if (asked === undefined || GAME_ID.test(asked)) return asked;
  return others.find(({ role }) => !asked || role === asked)?.id;
}

function labelOf(other: Other, opened: Game): string {
  const { role, player: name, rank, won, elapsed_ms, moves } = other;
  if (elapsed_ms === null) return t("{name}: {result}", { name, result: moveCount(moves) });
  const result = won ? clock(elapsed_ms) : t("not won");
  if (role === "mine") {
    const said = { result, moves: moveCount(moves) };
    return opened.mine
      ? t("Your other try: {result}, {moves}", said)
      : t("Your game: {result}, {moves}", said);
  }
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
  others: Other[];
  otherId: string;
}

export function Comparison({ game, others, otherId }: Props) {
  const { query, change } = useAddress();
  const refocus = useRefocus();
  const params = { path: { game_id: game.id, other: otherId } };
  // The opened game is read again, since it may have been graded or reviewed meanwhile.
  const read = () =>
    Promise.all([
      call(api.GET("/api/v1/games/{game_id}/replay/", inGame(game.id))),
      call(api.GET("/api/v1/games/{game_id}/comparisons/{other}/", { params })),
    ]);
  const loaded = useLoad(read, [otherId]);
  const games = useMemo(() => loaded.data && inOrder(...loaded.data), [loaded.data]);
  // A mate who is also the leader or the median is listed once, as that.
  const listed = others.filter((other) => {
    const same = others.filter(({ id }) => id === other.id);
    return other === (same.find(({ rank }) => rank) ?? same[0]);
  });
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
          <option value={otherId}>{loaded.data?.[1].player}</option>
        )}
        {listed.map((other) => (
          <option key={other.id} value={other.id}>
            {labelOf(other, game)}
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
