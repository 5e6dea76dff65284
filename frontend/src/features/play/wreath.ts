/** The cards leave the foundations, kings first, and circle into a wreath with each suit in order. */

import { type Card, rankOf, suitOf } from "../../rules/cards";
import { t } from "../../words/messages";
import "./wreath.css";

/** Red and black by turns. */
const SUITS = "SHCD";
const RANKS = 13;
/** Of a suit's quarter of the wreath, the rest is what its king needs. */
const DEGREES_A_RANK = 5.75;
/** A card's width, as a share of the wreath's radius. */
const CARD_SHARE = 0.235;
const MARGIN = 14;

const LEAVE_EVERY_MS = 30;
const FLIGHT_MS = 1000;
const TOTAL_MS = 4600;
/** How far the wreath turns between the first card's leaving and the end. */
const TURN_DEGREES = 150;
const FLAKES = 42;

/** Where a card ends, in degrees clockwise from the top, and how many leave before it. */
function placeInWreath(card: Card): { degrees: number; turn: number } {
  const [suit, rank] = [SUITS.indexOf(suitOf(card)), rankOf(card)];
  return {
    degrees: suit * 90 + (rank - 7) * DEGREES_A_RANK,
    turn: (RANKS - rank) * SUITS.length + suit,
  };
}

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement("div");
  made.className = name;
  made.append(...children);
  return made;
}

function flake(): HTMLElement {
  const made = element("flake");
  made.style.left = `${Math.random() * 100}%`;
  made.style.animationDelay = `${Math.random() * 1.8}s`;
  made.style.setProperty("--drift", `${Math.random() * 160 - 80}px`);
  return made;
}

/** `stage` covers the blanket. Returns the function that puts the cards back. */
export function makeWreath(table: HTMLElement, stage: HTMLElement): () => void {
  const room = stage.getBoundingClientRect();
  const radius = Math.min(room.width, room.height) / 2 - MARGIN;
  // All reads come before all writes, so that the page is laid out once.
  const cards = [...table.querySelectorAll<HTMLElement>("[data-card]")].map((card) => ({
    card,
    from: card.getBoundingClientRect(),
  }));
  const animations = cards.map(({ card, from }) => {
    const { degrees, turn } = placeInWreath(card.dataset.card as Card);
    const scale = (radius * CARD_SHARE) / from.width;
    const x = room.x + room.width / 2 - (from.x + from.width / 2);
    const y = room.y + room.height / 2 - (from.y + from.height / 2);
    const out = radius - (from.height * scale) / 2;
    const at = (angle: number) =>
      `translate(${x}px, ${y}px) rotate(${angle}deg) translateY(${-out}px) scale(${scale})`;
    const delay = turn * LEAVE_EVERY_MS;
    const duration = TOTAL_MS - delay;
    // It joins a wreath that is already turning, so it lands short of where it will end.
    const landing = degrees - TURN_DEGREES * (1 - (delay + FLIGHT_MS) / TOTAL_MS);
    const keyframes = [
      {
        transform: "translate(0, 0) rotate(0deg) translateY(0) scale(1)",
        easing: "cubic-bezier(0.4, 0, 0.3, 0.95)",
      },
      { transform: at(landing + 360), offset: FLIGHT_MS / duration },
      { transform: at(degrees + 360) },
    ];
    return card.animate(keyframes, { delay, duration, fill: "forwards" });
  });

  table.classList.add("wreathed");
  stage.style.setProperty("--radius", `${radius}px`);
  const mark = Object.assign(new Image(), { src: "/static/icons/mark.svg", alt: "" });
  stage.append(...Array.from({ length: FLAKES }, flake), element("cheer", mark, t("You won!")));

  function clear(): void {
    for (const animation of animations) animation.cancel();
    table.classList.remove("wreathed");
    removeEventListener("resize", clear);
  }
  // The wreath was measured for this size.
  addEventListener("resize", clear);
  return clear;
}
