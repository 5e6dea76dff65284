import { canMove } from "../../rules/moves";
import { type Position, USUAL_CELLS } from "../../rules/piles";
import { capital, clock, count, numeral } from "../../ui/format";
import type { Race, Racer } from "./race";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (rank: number): string => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"}`;

export const placeIn = (rank: number, size: number): string =>
  `${ordinal(rank)} of ${numeral(size)}`;

export function raceTitle({
  title,
  scheduled,
  round,
}: Pick<Race, "title" | "scheduled" | "round">): string {
  if (round > 1) return title ? `${title}, race ${round}` : `Race ${round} of the evening`;
  return title || (scheduled ? "Tournament" : "Race");
}

export const REMOVED = "The host has removed you from this race.";

export const cellsText = (cells: number): string => (cells ? count(cells, "cell") : "no cells");

export function termsOf(race: Race): string[] {
  const { deals, minutes, level, cells, undo, players } = race;
  const rated = race.rated && !(race.finished_at && race.started < 2);
  const hasGuests = players.some(({ kind }) => kind === "guest");
  return [
    count(deals, "deal"),
    count(minutes, "minute"),
    level && capital(level),
    cells !== USUAL_CELLS && capital(cellsText(cells)),
    undo ? "Undo" : "No undo",
    rated ? `Rated${hasGuests ? " for accounts" : ""}` : "Unrated",
  ].filter((term) => typeof term === "string");
}

/** In this device's zone, which it names, since friends may be in others. */
export function startText(moment: string, names: "long" | "short" = "long"): string {
  const date = new Date(moment);
  const day = date.toLocaleDateString("en-GB", { weekday: names, day: "numeric", month: names });
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return `${day} at ${date.toLocaleTimeString(undefined, time)}`;
}

const HOUR_MS = 3_600_000;

/** Rounded up, so that it reads 0:00 only when the time has come. */
export const clockLeft = (ms: number): string => clock(Math.ceil(ms / 1000) * 1000);

export function waitText(ms: number): string {
  const hours = Math.round(ms / HOUR_MS);
  if (hours >= 48) return count(Math.floor(hours / 24), "day");
  return hours > 2 ? count(hours, "hour") : clockLeft(ms);
}

/** Where someone stands, in a few words. */
export function progressText(racer: Racer, { deals }: Race): string {
  if (!racer.started) return "not here yet";
  if (racer.won === deals) return `finished in ${clock(racer.elapsed_ms)}`;
  if (racer.done && racer.held) return `${racer.won} won, ${racer.held} held`;
  if (racer.done) return deals > 1 ? `done, ${racer.won} won` : `done, ${racer.cards_home} home`;
  return deals > 1 ? `${racer.won} won, ${racer.deal_cards} home` : `${racer.deal_cards} home`;
}

/** The most telling thing that a rival `among` these did between two frames. */
export function newsBetween(before: Race, after: Race, among = after.players): string | undefined {
  for (const racer of among) {
    const was = before.players.find(({ id }) => id === racer.id);
    if (!was || racer.id === after.you?.id || racer.won <= was.won) continue;
    return racer.won === after.deals
      ? `${racer.player} has finished in ${clock(racer.elapsed_ms)}`
      : `${racer.player} has won deal ${racer.played}`;
  }
}

/** Without undo, a deal also ends by itself. */
export const lossText = (position: Position): string =>
  canMove(position) ? "Resigned" : "No move is left";

/** For someone who holds no cards in a running race. */
export function ownNews(race: Race): string {
  const { you, size, started, done, removed, can_join, scheduled } = race;
  if (removed) return REMOVED;
  if (!you) {
    return scheduled
      ? "The race is on."
      : "This race has started. Stay to watch, and you can join if there is a rematch.";
  }
  if (!you.done) return "Your next deal is on its way.";
  const standing = `You are done, and ${placeIn(you.rank, started)} for now.`;
  if (race.can_stop_waiting) return `${standing} Those who are not done seem to have gone.`;
  if (done < size) return `${standing} Waiting for the others.`;
  return can_join ? `${standing} Others can join until the time is up.` : standing;
}

export function verdictOf({ players, you, started }: Race): string {
  const [first, ...others] = players.filter((racer) => racer.started && racer.rank === 1);
  if (!first) return "Nobody raced";
  if (started === 1) return "The race is over";
  if (others.length) return "A dead heat";
  return first.id === you?.id ? "You win!" : `${first.player} wins`;
}
