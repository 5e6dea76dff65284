/** Animation is the difference between two positions. The page is always at the newer one. */

import type { Card } from "../rules/cards";
import { deal, type Flight, LEG_MS, move, type Place, type Places, placesIn } from "./flights";
import type { Layout, Point } from "./layout";

const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class CardAnimator {
  private places: Places = new Map();
  private cardWidth = 0;
  /** Where cards were last seen that are about to be drawn elsewhere. */
  private readonly origins: Places = new Map();
  private stops: Places | undefined;
  private pack: Point | undefined;
  private readonly running = new Map<Card, Animation[]>();

  constructor(private readonly root: () => HTMLElement | null) {}

  drag(cards: Card[], by: Point): void {
    for (const card of cards) {
      this.halt(card);
      const element = this.element(card);
      element?.toggleAttribute("data-dragged", true);
      element?.style.setProperty("translate", `${by.x}px ${by.y}px`);
    }
  }

  /** The cards glide from where they were let go, once the table is next drawn. */
  release(cards: Card[], by: Point): void {
    for (const card of cards) {
      const { x, y, z } = this.places.get(card) as Place;
      this.origins.set(card, { x: x + by.x, y: y + by.y, z });
      const element = this.element(card);
      element?.removeAttribute("data-dragged");
      element?.style.removeProperty("translate");
    }
  }

  /** Call before drawing a layout. Cards that go home by themselves set off from `unsettled`. */
  prepare(layout: Layout, { unsettled, pack }: { unsettled: Layout; pack?: Point }): void {
    const before = this.places;
    const isResized = layout.card.width !== this.cardWidth;
    this.cardWidth = layout.card.width;
    this.places = placesIn(layout);
    this.stops = unsettled === layout ? undefined : placesIn(unsettled);
    this.pack = before.size ? undefined : pack;
    for (const [card, old] of before) {
      const { x, y } = this.places.get(card) as Place;
      if (isResized) this.halt(card);
      else if ((x !== old.x || y !== old.y) && !this.origins.has(card)) {
        this.origins.set(card, this.seenAt(card, old));
      }
    }
  }

  /** Call after drawing. It measures nothing, so the page is laid out only once, for the frame. */
  run(): void {
    const { origins, places, stops, pack } = this;
    const flights = pack ? deal(places, pack) : move(origins, places, stops);
    origins.clear();
    this.pack = this.stops = undefined;
    if (!flights.size || prefersReducedMotion()) return;
    for (const [card, flight] of flights) this.fly(card, flight);
  }

  private element(card: Card): HTMLElement | null {
    return this.root()?.querySelector(`[data-card="${card}"]`) ?? null;
  }

  private halt(card: Card): void {
    for (const animation of this.running.get(card) ?? []) animation.cancel();
    this.running.delete(card);
  }

  /** A card that is still on its way to `place` turns round where it is. */
  private seenAt(card: Card, place: Place): Place {
    const element = this.running.get(card)?.[0]?.playState === "running" && this.element(card);
    if (!element) return place;
    const [x = 0, y = 0] = getComputedStyle(element).translate.split(" ").map(Number.parseFloat);
    return x || y ? { x: place.x + x, y: place.y + y, z: place.z } : place;
  }

  private fly(card: Card, { from, legs }: Flight): void {
    const end = this.places.get(card) as Place;
    const duration = Math.max(...legs.map(({ at }) => at + LEG_MS));
    const translate = ({ x, y }: Place) => `${x - end.x}px ${y - end.y}px`;
    const path: Keyframe[] = [{ offset: 0, translate: translate(from) }];
    const order: Keyframe[] = [{ offset: 0, zIndex: from.z, easing: "step-end" }];
    legs.forEach(({ to, at, z }, index) => {
      const [leaves, lands] = [at / duration, (at + LEG_MS) / duration];
      path.push(
        { offset: leaves, translate: translate(legs[index - 1]?.to ?? from), easing: EASING },
        { offset: lands, translate: translate(to) },
      );
      order.push(
        { offset: leaves, zIndex: z, easing: "step-end" },
        { offset: lands, zIndex: to.z, easing: "step-end" },
      );
    });
    this.halt(card);
    const element = this.element(card);
    // Apart, because the compositor can run the path only if nothing else is animated with it.
    const animations = [path, order].flatMap((frames) => element?.animate(frames, duration) ?? []);
    this.running.set(card, animations);
  }
}
