import { useMemo } from "preact/hooks";
import { isMove } from "../../rules/log";
import { t } from "../../words/messages";
import { describeAction, theMove } from "../../words/moves";
import { type Played, timeTaken } from "./frames";
import type { Mark } from "./marks";
import { placeName } from "./numbering";
import { type Stretch, Timeline } from "./Timeline";
import type { Playback } from "./usePlayback";
import { duration, standingAt } from "./words";

interface Props {
  playback: Playback;
  game: Played;
  marks: Mark[];
  stretches?: Stretch[];
}

/** Says what was done from the position on show, and after how long. */
function nextAction(game: Played, { index, step }: Playback): string {
  const action = game.actions[index];
  if (!action) return "";
  const ms = timeTaken(game, index + 1);
  const described = isMove(action)
    ? theMove(step.position, action)
    : describeAction(step.position, action);
  return ms === undefined
    ? t("Next: {action}", { action: described })
    : t("{time}, then {action}", { action: described, time: duration(ms) });
}

/** Shows one game's timeline, under a caption for the moment on show. */
export function GameTimeline({ playback, game, marks, stretches }: Props) {
  const { branch, index, step } = playback;
  const mark = branch ? undefined : marks.find(({ seq }) => seq === index + 1);
  const games = useMemo(() => [game], [game]);
  const lists = useMemo(() => [marks], [marks]);
  return (
    <>
      <p class="caption">
        <span class="place">
          <b class="where">{placeName(step)}</b>
          {!branch && standingAt(game, index)}
        </span>
        <span>
          {mark && <span class="tag">{mark.label}</span>}{" "}
          {branch ? branch.name : nextAction(game, playback)}
        </span>
      </p>
      <Timeline playback={playback} games={games} marks={lists} stretches={stretches} />
    </>
  );
}
