/** Which way each card travels between two layouts, and when. */

import { type Card, rankOf, suitOf } from "../rules/cards";
import { isFoundation, type Pile } from "../rules/piles";
import type { Layout, Point } from "./layout";

/** How long a card takes from one place to the next. */
export const LEG_MS = 230;
/** Above every card at rest and every target, and below a card that is being dragged. */
const FLYING_Z = 100;
const DEAL_INTERVAL_MS = 9;
/** Cards that go home by themselves leave this far apart, or closer if there are many. */
const SWEEP_INTERVAL_MS = 90;
const LONGEST_SWEEP_MS = 1500;

export interface Place extends Point {
  /** A card is drawn over those with less. */
  z: number;
  /** None for a card that is in the air. */
  pile?: Pile;
}

export type Places = Map<Card, Place>;

interface Leg {
  to: Place;
  /** When it sets off, and its `z` on the way. */
  at: number;
  z: number;
}

/** Before a leg, and between two, the card lies still. */
export interface Flight {
  from: Place;
  legs: Leg[];
}

export function placesIn(layout: Layout): Places {
  return new Map(
    layout.piles.flatMap(({ pile, cards, x, y, step }) =>
      cards.map((card, index) => [
        card,
        { pile, x, y: y + Math.round(index * step), z: index + 1 },
      ]),
    ),
  );
}

function glide(from: Place, to: Place): Flight {
  // A column that only closes up stays below the card that is landing on it.
  return { from, legs: [{ to, at: 0, z: from.pile === to.pile ? to.z : FLYING_Z + to.z }] };
}

/** Row by row, from a pack at `pack`. */
export function deal(places: Places, pack: Point): Map<Card, Flight> {
  const turns = [...places].sort(([, one], [, other]) => one.y - other.y || one.x - other.x);
  return new Map(
    turns.map(([card, to], turn) => {
      const leg = { to, at: turn * DEAL_INTERVAL_MS, z: FLYING_Z + turn };
      return [card, { from: { ...pack, z: FLYING_Z - turn }, legs: [leg] }];
    }),
  );
}

/**
 * From `origins` to `places`. A card that is home in `places`, but not yet in `stops`, first goes
 * to its stop, and waits there for its turn.
 */
export function move(origins: Places, places: Places, stops = places): Map<Card, Flight> {
  const isHome = (card: Card, where: Places) => isFoundation(where.get(card)?.pile ?? "");
  const swept = [...origins.keys()].filter((card) => isHome(card, places) && !isHome(card, stops));
  const turns = inSweepOrder(swept, stops);
  const interval = Math.min(SWEEP_INTERVAL_MS, LONGEST_SWEEP_MS / turns.length);
  return new Map(
    [...origins].map(([card, from]) => {
      const [to, turn] = [places.get(card) as Place, turns.indexOf(card)];
      if (turn < 0) return [card, glide(from, to)];
      const home = { to, at: LEG_MS + turn * interval, z: FLYING_Z + turn };
      return [card, { from, legs: [...glide(from, stops.get(card) as Place).legs, home] }];
    }),
  );
}

/** The lowest first, but none from under another, and none before a lower one of its suit. */
function inSweepOrder(cards: Card[], stops: Places): Card[] {
  const left = [...cards].sort((one, other) => rankOf(one) - rankOf(other));
  const waitsFor = (card: Card, other: Card) => {
    const [own, others] = [stops.get(card) as Place, stops.get(other) as Place];
    if (own.pile === others.pile && own.z < others.z) return true;
    return suitOf(card) === suitOf(other) && rankOf(other) < rankOf(card);
  };
  return cards.flatMap(() => {
    const next = left.findIndex((card) => !left.some((other) => waitsFor(card, other)));
    return left.splice(next, 1);
  });
}
