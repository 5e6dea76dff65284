/** Everyone's progress is drawn as sledges on their way to the finish. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { DECK_SIZE } from "../../../rules/cards";
import { prefersReducedMotion } from "../../../table/animator";
import { t } from "../../../words/messages";
import type { Race, Racer } from "../race";
import { progressText } from "../words";
import { RacerName } from "./RacerName";
import { colourOf, Sledge } from "./Sledge";
import "./lanes.css";

/** Only someone who wins every deal reaches the finish. Among several, a lost one leads nowhere. */
const shareOf = ({ won, deal_cards, cards_home }: Racer, { deals }: Race): number =>
  deals > 1 ? (won + deal_cards / DECK_SIZE) / deals : cards_home / DECK_SIZE;

/** Slides each lane from where it was, when the order changes. */
function useOvertaking(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const places = useRef(new WeakMap<Element, [number, number]>());
  useLayoutEffect(() => {
    for (const lane of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft: x, offsetTop: y } = lane;
      const [fromX, fromY] = places.current.get(lane) ?? [x, y];
      places.current.set(lane, [x, y]);
      if ((fromX === x && fromY === y) || prefersReducedMotion()) continue;
      const translate = [`${fromX - x}px ${fromY - y}px`, "0 0"];
      lane.animate({ translate }, { duration: 450, easing: "ease-in-out" });
    }
  }, [order]);
  return list;
}

export function Lanes({ race, racers }: { race: Race; racers: Racer[] }) {
  const list = useOvertaking(racers.map(({ id }) => id).join());
  return (
    <ol
      ref={list}
      class="race-lanes"
      aria-label={t("Standings")}
      style={{ "--deals": race.deals, "--lanes": racers.length }}
    >
      {racers.map((racer) => (
        <li
          key={racer.id}
          class={racer.id === race.you?.id ? "own" : undefined}
          data-won={race.deals > 1 ? racer.won : undefined}
          data-out={!racer.started || (racer.done && racer.won < race.deals) || undefined}
          style={{ "--colour": colourOf(racer, race), "--share": shareOf(racer, race) }}
        >
          <span class="rank">{racer.rank}</span>
          <RacerName racer={racer} race={race} plain />
          <span class="tally">{progressText(racer, race)}</span>
          <span class="piste" aria-hidden="true">
            <span class="trail">
              <Sledge />
            </span>
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Says how much of the field the lanes leave out, and how much of it is done. */
export function FieldNote({ race, shown }: { race: Race; shown: number }) {
  if (!race.size) return <p class="field-note">{t("Nobody has come yet")}</p>;
  const { size, done } = race;
  return (
    <p class="field-note">
      {shown < size
        ? t("Showing {shown} of {size}. {done} done", { shown, size, done })
        : t("{done} of {size} done", { done, size })}
    </p>
  );
}
