import { canMove } from "../../rules/moves";
import { type Position, USUAL_CELLS } from "../../rules/piles";
import { clock } from "../../ui/format";
import { cellsWord, levelName, ordinal } from "../../words/games";
import { type Phrase, phrase, sentences, t } from "../../words/messages";
import type { Race, Racer } from "./race";

export const placeIn = (rank: number, size: number): Phrase =>
  phrase("{place} of {size}", { place: ordinal(rank), size });

export const playerCount = (count: number): Phrase =>
  phrase(["{count} player", "{count} players"], { count });

export const dealCount = (count: number): Phrase =>
  phrase(["{count} deal", "{count} deals"], { count });

export const minuteCount = (count: number): Phrase =>
  phrase(["{count} minute", "{count} minutes"], { count });

export function raceTitle({
  title,
  scheduled,
  round,
}: Pick<Race, "title" | "scheduled" | "round">): string {
  if (round === 1) return title || (scheduled ? t("Tournament") : t("Race"));
  return title
    ? t("{title}, race {round}", { title, round })
    : t("Race {round} of the evening", { round });
}

export const REMOVED = phrase("The host has removed you from this race.");

export function settingLabels(race: Race): string[] {
  const { deals, minutes, level, cells, undo, players } = race;
  const rated = race.rated && !(race.finished_at && race.started < 2);
  const hasGuests = players.some(({ kind }) => kind === "guest");
  return [
    t(dealCount(deals)),
    t(minuteCount(minutes)),
    level && levelName(level),
    cells !== USUAL_CELLS && (cells ? t(cellsWord(cells)) : t("No cells")),
    undo ? t("Undo", { context: "allowed" }) : t("No undo"),
    rated ? (hasGuests ? t("Rated for accounts") : t("Rated")) : t("Unrated"),
  ].filter((label) => typeof label === "string");
}

const HOUR_MS = 3_600_000;

/** Rounds up, so that it reads 0:00 only when the time has come. */
export const clockLeft = (ms: number): string => clock(Math.ceil(ms / 1000) * 1000);

export function waitText(ms: number): string {
  const hours = Math.round(ms / HOUR_MS);
  const isInHours = hours > 2 && ms < 48 * HOUR_MS;
  return isInHours ? t(["{count} hour", "{count} hours"], { count: hours }) : clockLeft(ms);
}

export function progressText(racer: Racer, { deals }: Race): string {
  const { won, held, done } = racer;
  const home = done ? racer.cards_home : racer.deal_cards;
  if (!racer.started) return t("not here yet");
  if (won === deals) return t("finished in {time}", { time: clock(racer.elapsed_ms) });
  if (done && held) return t("{won} won, {held} unranked", { won, held });
  if (done) return deals > 1 ? t("done, {won} won", { won }) : t("done, {home} home", { home });
  return deals > 1 ? t("{won} won, {home} home", { won, home }) : t("{home} home", { home });
}

/** Returns the most telling thing that one of the rivals did between two frames. */
export function newsBetween(before: Race, after: Race, rivals = after.players): string | undefined {
  for (const racer of rivals) {
    const was = before.players.find(({ id }) => id === racer.id);
    if (!was || racer.id === after.you?.id || racer.won <= was.won) continue;
    return racer.won === after.deals
      ? t("{name} has finished in {time}", { name: racer.player, time: clock(racer.elapsed_ms) })
      : t("{name} has won deal {number}", { name: racer.player, number: racer.played });
  }
}

/** Without undo, a deal also ends by itself. */
export const lossText = (position: Position): string =>
  canMove(position) ? t("Resigned") : t("No move is left");

/** Says where things stand to someone who holds no cards in a running race. */
export function ownNews(race: Race): string {
  const { you, size, started, done, removed, can_join, scheduled } = race;
  if (removed) return t(REMOVED);
  if (!you) {
    return scheduled
      ? t("The race is on.")
      : t("This race has started. Stay to watch, and you can join if there is a rematch.");
  }
  if (!you.done) return t("Your next deal is on its way.");
  const place = t("You are done, and {place} for now.", { place: placeIn(you.rank, started) });
  if (race.can_stop_waiting)
    return sentences(place, t("Those who are not done seem to have gone."));
  if (done < size) return sentences(place, t("Waiting for the others."));
  return sentences(place, can_join && t("Others can join until the time is up."));
}

export function verdictOf({ players, you, started }: Race): string {
  const [first, ...others] = players.filter((racer) => racer.started && racer.rank === 1);
  if (!first) return t("Nobody raced");
  if (started === 1) return t("The race is over");
  if (others.length) return t("A dead heat");
  return first.id === you?.id ? t("You win!") : t("{name} wins", { name: first.player });
}
