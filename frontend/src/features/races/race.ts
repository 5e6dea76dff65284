import { serverNow } from "../../net/api";
import type { Shapes } from "../../net/types";
import { t } from "../../words/messages";

export type Race = Omit<Shapes["Race"], "now">;
export type Racer = Shapes["Racer"];

export interface RaceProps {
  race: Race;
  /** Reads the race again after a write, in case the page's socket is down. */
  reload(): void;
}

export const inRace = (id: string) => ({ params: { path: { race_id: id } } });

export const ofRacer = (race: Race, racer: Racer) => ({
  params: { path: { race_id: race.id, racer_id: racer.id } },
});

export const msUntil = (moment: string | null): number =>
  moment ? Date.parse(moment) - serverNow() : Number.POSITIVE_INFINITY;

/** A league's owner can do all that a host can in its races, even without joining. */
export const actsAsHost = ({ you, owns_league }: Race): boolean =>
  Boolean(you?.is_host || owns_league);

export const canBeRemoved = ({ is_host, owns_league }: Racer): boolean => !is_host && !owns_league;

/** The site's tournaments and a league's stay open for latecomers, whoever is done. */
export const runsToLimit = (race: Pick<Race, "scheduled" | "public" | "league">): boolean =>
  race.scheduled && (race.public || race.league !== null);

/** The server calls a guest so until they give a nickname. */
export const isNameless = ({ kind, player }: Racer): boolean =>
  kind === "guest" && player === t("Guest");

/** Returns a guest's name without the mark that the server adds to one that is like an account's. */
export function nicknameOf({ player }: Racer): string {
  const [before = "", after = ""] = t("{name} (guest)", { name: "\0" }).split("\0");
  const isMarked = player.startsWith(before) && player.endsWith(after);
  return isMarked ? player.slice(before.length, player.length - after.length) : player;
}

/** A deleted account takes its games with it. */
export const canBeReplayed = ({ started, kind }: Racer): boolean => started && kind !== "gone";

/** Returns the racers whom a frame tells of. */
export function leadersAndViewer({ players, you }: Race): Racer[] {
  return you && !players.some(({ id }) => id === you.id) ? [...players, you] : players;
}
