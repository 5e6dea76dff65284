import type { Daily } from "../../../net/types";
import { againstPar, dayName } from "../../../ui/format";
import { publicAddress } from "../../../ui/Share";
import { levelWord, moveCount } from "../../../words/games";
import { t } from "../../../words/messages";
import { type Attempt, isWin, placeOf, timeOf } from "./outcome";

function howItWent(attempt: Attempt): string {
  if (!isWin(attempt)) return t("This one beat me. Can you win it?");
  const [time, moves] = [timeOf(attempt), moveCount(attempt.moves)];
  if (!time) return t("Won in {moves}, without the clock", { moves });
  if (attempt.standing === "assisted")
    return t("Won in {time} and {moves}, with help", { time, moves });
  if (attempt.standing === "late") return t("Won in {time} and {moves}, late", { time, moves });
  return t("Won in {time} and {moves}", { time, moves });
}

/** Tells nothing of the cards. Par is left out while a reader can still play the day. */
export function shareText(daily: Daily, attempt: Attempt): string {
  const { date, level, closed, par } = daily;
  const place = placeOf(daily);
  const count = isWin(attempt) && !closed ? (daily.streak?.current ?? 0) : 0;
  const lines = [
    `❄️ ${t("Snowberry daily, {day} ({level})", { day: dayName(date, "short"), level: levelWord(level) })}`,
    `🃏 ${howItWent(attempt)}`,
    closed && par && isWin(attempt) && `🎯 ${againstPar(attempt.moves, par)}`,
    place && `🏅 ${closed ? t(place) : t("{place} so far", { place })}`,
    count > 1 && `🔥 ${t(["{count} day in a row", "{count} days in a row"], { count })}`,
    publicAddress(`/daily/${date}`),
  ];
  return lines.filter(Boolean).join("\n");
}
