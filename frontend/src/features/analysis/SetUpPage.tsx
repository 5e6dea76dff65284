/** The table is above, and the whole pack below it. One tap places a card. */

import { BetweenHorizontalStart, Eraser, Search, Trash2, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { type Card, cardOf, DECK_SIZE, SUITS, type Suit } from "../../rules/cards";
import { CELLS, COLUMNS, cardsHome, isCell, type Pile } from "../../rules/piles";
import { CardFace } from "../../table/CardFace";
import { BackHeader } from "../../ui/BackHeader";
import { Button, IconButton, Segments } from "../../ui/controls";
import { useTitle } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { useKeys } from "../../ui/useKeys";
import { nameOf, theCard } from "../../words/cards";
import { phrase, t } from "../../words/messages";
import { analysisAddress, givenOf } from "./address";
import { read } from "./asking";
import { setUpCards } from "./drafts";
import * as setUp from "./setUp";
import "../../table/blanket.css";
import "./set-up.css";

const orders = (): [boolean, string][] => [
  [false, t("Down")],
  [true, t("Across")],
];
const MOST_NAMED = 3;

const pileName = (pile: Pile) =>
  isCell(pile)
    ? phrase("cell {number}", { number: CELLS.indexOf(pile) + 1 })
    : phrase("column {number}", { number: pile });

function whatIsMissing(missing: Card[]): string {
  const cards = missing.slice(0, MOST_NAMED).map(nameOf);
  const more = missing.length - cards.length;
  return t("Still to place: {cards}.", {
    cards: more ? [...cards, t("{more} more", { more })] : cards,
  });
}

function prompt(state: setUp.SetUp): string {
  const { pile, index } = setUp.cursorOf(state);
  const card = setUp.pileOf(state, pile)[index];
  if (card) return t("Choose the card that belongs where {card} is.", { card: theCard(card) });
  if (isCell(pile)) return t("Next: {pile}.", { pile: pileName(pile) });
  return t("Next: {pile}, card {number}.", { pile: pileName(pile), number: index + 1 });
}

function Slots({
  state,
  pile,
  onPoint,
}: {
  state: setUp.SetUp;
  pile: Pile;
  onPoint(at: setUp.Place): void;
}) {
  const [cards, cursor] = [setUp.pileOf(state, pile), setUp.cursorOf(state)];
  const places = isCell(pile) ? [cards[0]] : [...cards, undefined];
  return (
    <fieldset class="slots" aria-label={String(pileName(pile))}>
      {places.map((card, index) => (
        <button
          key={index}
          type="button"
          class="chip"
          data-empty={!card || undefined}
          aria-label={card ? nameOf(card) : t("Empty place in {pile}", { pile: pileName(pile) })}
          aria-current={cursor.pile === pile && cursor.index === index}
          onClick={() => onPoint({ pile, index })}
        >
          {card && <CardFace card={card} compact />}
        </button>
      ))}
    </fieldset>
  );
}

export function SetUpPage() {
  const { route } = useLocation();
  const { run, problem } = useAction();
  const state = setUpCards.value ?? setUp.EMPTY;
  const earlier = useRef<setUp.SetUp[]>([]);
  const typedRank = useRef("");
  const [remark, setRemark] = useState("");
  useTitle(t("Set up the cards"));
  useEffect(() => {
    document.querySelector(".slots [aria-current='true']")?.scrollIntoView({ block: "nearest" });
  }, [state]);

  const change = (to: (now: setUp.SetUp) => setUp.SetUp) => {
    // `state` may be old, since a quick hand can come before the page is drawn again.
    const now = setUpCards.value ?? setUp.EMPTY;
    const next = to(now);
    if (next.piles !== now.piles && JSON.stringify(next.piles) !== JSON.stringify(now.piles)) {
      earlier.current.push(now);
    }
    setUpCards.set(next);
    setRemark("");
    return next !== now;
  };
  const place = (card: Card) => {
    const was = setUp.placeOf(setUpCards.value ?? state, card);
    if (!change((now) => setUp.put(now, card)) && was) {
      setRemark(
        t("{card} is already in {pile}.", { card: theCard(card), pile: pileName(was.pile) }),
      );
    }
  };
  const undo = () => {
    setUpCards.set(earlier.current.pop() ?? state);
    setRemark("");
  };
  useKeys((key) => {
    const suit = key.toUpperCase() as Suit;
    if (key === "backspace" || key === "mod+z") undo();
    else if (/^[a0-9tjqk]$/.test(key)) typedRank.current = { 0: "T", 1: "A" }[key] ?? suit;
    else if (SUITS.includes(suit) && typedRank.current) {
      place(typedRank.current + suit);
      typedRank.current = "";
    } else return false;
    return true;
  });

  const { position, missing } = setUp.finish(state);
  const left = cardsHome(position) + missing.length;
  const isReady = !missing.length && left < DECK_SIZE;
  const [refusedAt, setRefusedAt] = useState<setUp.SetUp>();
  const analyse = async () => {
    if (!isReady)
      return setRemark(missing.length ? whatIsMissing(missing) : t("Place some cards first."));
    setRefusedAt(state);
    await read(givenOf(position));
    route(analysisAddress(givenOf(position)));
  };
  const trouble = remark || (refusedAt === state && problem?.message);
  const done =
    isReady &&
    !state.picked &&
    (left
      ? t(
          [
            "The other {count} card can count as home.",
            "The other {count} cards can count as home.",
          ],
          { count: left },
        )
      : t("All 52 are placed."));
  const slots = (pile: Pile) => (
    <Slots
      key={pile}
      state={state}
      pile={pile}
      onPoint={(at) => change((now) => setUp.pointAt(now, at))}
    />
  );
  const { picked } = state;
  const isCardPicked = Boolean(picked && setUp.pileOf(state, picked.pile)[picked.index]);
  return (
    <main class="table-screen set-up">
      <BackHeader href="/analysis" label={t("Analysis")}>
        <h1>{t("Set up the cards")}</h1>
      </BackHeader>
      <div class="blanket">
        <div class="laid-out">
          <div class="cells">
            {CELLS.slice(0, state.cells).map(slots)}
            <label>
              {t("Free cells")}
              <select
                value={state.cells}
                onChange={({ currentTarget: { value } }) =>
                  change((now) => setUp.withCells(now, Number(value)))
                }
              >
                {[0, 1, 2, 3, 4].map((cells) => (
                  <option key={cells}>{cells}</option>
                ))}
              </select>
            </label>
          </div>
          {COLUMNS.map(slots)}
        </div>
      </div>
      <section class="panel">
        <div class="mending">
          <Segments
            label={t("The order in which you give the cards")}
            options={orders()}
            value={state.isAcross}
            onChange={(isAcross) => change((now) => ({ ...now, isAcross }))}
          />
          <IconButton
            icon={Undo2}
            label={t("Undo")}
            disabled={!earlier.current.length}
            onClick={undo}
          />
          <IconButton
            icon={BetweenHorizontalStart}
            label={t("Make room before the chosen card")}
            disabled={!isCardPicked || isCell(picked?.pile ?? "")}
            onClick={() => change(setUp.makeGap)}
          />
          <IconButton
            icon={Eraser}
            label={t("Take the chosen card off")}
            disabled={!picked}
            onClick={() => change(setUp.remove)}
          />
          <IconButton
            icon={Trash2}
            label={t("Clear the table")}
            disabled={left === DECK_SIZE}
            onClick={() => change(({ cells, isAcross }) => ({ ...setUp.EMPTY, cells, isAcross }))}
          />
        </div>
        <p class={trouble ? "prompt field-error" : "prompt"} role="status">
          {trouble || done || prompt(state)}
        </p>
        <fieldset
          class="pack"
          aria-label={t("The pack. Or type a rank and then a suit, such as 5 H.")}
        >
          {SUITS.map((suit) => (
            <div key={suit}>
              {setUp.RANKS.map((rank) => {
                const card = cardOf(rank, suit);
                const at = setUp.placeOf(state, card);
                return (
                  <button
                    key={card}
                    type="button"
                    class="chip"
                    data-placed={Boolean(at) || undefined}
                    aria-label={
                      at
                        ? t("{card}, in {pile}", { card: nameOf(card), pile: pileName(at.pile) })
                        : nameOf(card)
                    }
                    onClick={() => place(card)}
                  >
                    <CardFace card={card} compact />
                  </button>
                );
              })}
            </div>
          ))}
        </fieldset>
        <Button
          icon={Search}
          label={t("Can it be won?")}
          primary={isReady}
          onClick={() => run(analyse)}
        />
      </section>
    </main>
  );
}
