/** Says how two games of one deal compare, and picks the moments that explain it. */

import { isMove, type Step } from "../../rules/log";
import { cardsMoved } from "../../rules/moves";
import { isCell } from "../../rules/piles";
import { clock } from "../../ui/format";
import { theCards } from "../../words/cards";
import { moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { theMove } from "../../words/moves";
import { type Played, timeTaken } from "./frames";
import { areTimed, type Loss, losingSeq, lossesOf } from "./gap";
import type { Mark } from "./marks";
import { duration } from "./words";

/** A smaller loss is no more than a difference of pace. */
const LEAST_LOSS = { ms: 3000, moves: 1.5 };
const MOMENTS = { ofTheSlower: 3, ofTheFaster: 1 };

/**
 * Each has the sentence for one's own game, and then for another's. A loss is measured until the
 * game next came nearer the win, so a slow move is seldom the whole of it.
 */
const LOSSES = {
  pause: [
    phrase("You lost {loss} at move {number}, thinking before you moved {cards}."),
    phrase("{name} lost {loss} at move {number}, thinking before moving {cards}."),
  ],
  undo: [
    phrase("You lost {loss} from move {number}, on a way that you took back."),
    phrase("{name} lost {loss} from move {number}, on a way that was taken back."),
  ],
  parked: [
    phrase("You lost {loss} around move {number}, where you parked {cards}."),
    phrase("{name} lost {loss} around move {number}, parking {cards}."),
  ],
  move: [
    phrase("You lost {loss} around move {number}, where you moved {move}."),
    phrase("{name} lost {loss} around move {number}, moving {move}."),
  ],
} as const;

export type Pair = [Played, Played];

/** A moment of one game. Only a move that was itself at fault has the tone `bad`. */
export interface Moment extends Mark {
  side: number;
  /** The other game is shown at this seq. Without it, it is where the clock puts it. */
  alike?: number;
}

const movesOf = ({ actions }: Played) => actions.filter(isMove).length;

/** Returns how far the first game is behind the second, in the unit of a `Loss`. */
function gapOf([one, other]: Pair): number {
  if (!areTimed([one, other])) return movesOf(one) - movesOf(other);
  return (one.times?.at(-1) ?? 0) - (other.times?.at(-1) ?? 0);
}

export function verdictOf(pair: Pair): string {
  const [one, other] = pair;
  if (!one.won && !other.won) return t("Neither game was won.");
  const gap = one.won && other.won ? gapOf(pair) : undefined;
  const better = (gap === undefined ? one.won : gap < 0) ? one : other;
  const { mine, player: name } = better;
  if (gap === undefined && !better.times) {
    return t("This deal can be won in {moves}.", { moves: moveCount(movesOf(better)) });
  }
  if (gap === undefined) return mine ? t("Only you won.") : t("Only {name} won.", { name });
  if (areTimed(pair)) {
    if (Math.abs(gap) < 50) return t("Both took the same time.");
    const time = duration(Math.abs(gap));
    return mine
      ? t("You were {time} faster.", { time })
      : t("{name} was {time} faster.", { name, time });
  }
  if (!gap) return t("Both took {moves}.", { moves: moveCount(movesOf(one)) });
  const count = Math.abs(gap);
  return mine
    ? t(["You took {count} move fewer.", "You took {count} moves fewer."], { count })
    : t(["{name} took {count} move fewer.", "{name} took {count} moves fewer."], { name, count });
}

function lossSentence(game: Played, { seq, amount, cause }: Loss, byTime: boolean): string {
  const { position, depth } = game.steps[seq - 1] as Step;
  const action = game.actions[seq - 1] as string;
  const kind = cause === "move" && isCell(action.charAt(1)) ? "parked" : cause;
  return t(LOSSES[kind][game.mine ? 0 : 1], {
    name: game.player,
    loss: byTime ? duration(Math.round(amount / 100) * 100) : moveCount(Math.round(amount)),
    number: isMove(action) ? depth + 1 : depth,
    ...(isMove(action) && {
      cards: theCards(cardsMoved(position, action)),
      move: theMove(position, action),
    }),
  });
}

function deathSentence({ mine, player: name, steps, times }: Played, seq: number): string {
  const [number, time] = [steps[seq]?.depth ?? 0, clock(times?.[seq] ?? 0)];
  return mine
    ? t("You had no win left after move {number}, at {time}.", { number, time })
    : t("{name} had no win left after move {number}, at {time}.", { name, number, time });
}

/** A pause is not blamed for more than its own length. */
function withinThePause(game: Played, loss: Loss): Loss {
  const most = loss.cause === "pause" ? timeTaken(game, loss.seq) : undefined;
  return { ...loss, amount: Math.min(loss.amount, most ?? loss.amount) };
}

/** Lists the slower game's moments first. A bare line has none, since nobody played it. */
export function momentsOf(pair: Pair): Moment[] {
  const byTime = areTimed(pair);
  const slower = (pair[0].won === pair[1].won ? gapOf(pair) >= 0 : pair[1].won) ? 0 : 1;
  return [slower, 1 - slower].flatMap((side): Moment[] => {
    const [game, other] = [pair[side] as Played, pair[1 - side] as Played];
    if (!game.times && other.times) return [];
    const losses = lossesOf(game, other)
      .map((loss) => withinThePause(game, loss))
      .sort((one, next) => next.amount - one.amount)
      .filter(({ amount }) => amount >= (byTime ? LEAST_LOSS.ms : LEAST_LOSS.moves))
      .slice(0, side === slower ? MOMENTS.ofTheSlower : MOMENTS.ofTheFaster)
      .map((loss): Moment => {
        const { seq, alike, cause } = loss;
        const label = lossSentence(game, loss, byTime);
        return { side, seq, alike, label, tone: cause === "pause" ? "note" : "bad" };
      });
    const seq = losingSeq(game);
    return seq ? [{ side, seq, label: deathSentence(game, seq), tone: "bad" }, ...losses] : losses;
  });
}
