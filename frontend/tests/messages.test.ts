import { h } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { theCard } from "../src/words/cards";
import { moveCount } from "../src/words/games";
import { sentences, t } from "../src/words/messages";
import { explain } from "../src/words/refusals";
import { rich } from "../src/words/rich";

const speak = (messages: object, pluralForm = (count: number) => Number(count !== 1)) =>
  vi.stubGlobal("catalogue", { messages, pluralForm });

afterEach(() => void vi.unstubAllGlobals());

test("German bends a card by its case and gender", () => {
  speak({
    jack: "Bube|dat=Buben|der=der|dem=dem",
    queen: "Dame|der=die|dem=der",
    hearts: "Herz",
    "the {rank} of {suit}": "{rank:der} {suit}-{rank}|dat={rank:dem} {suit}-{rank:dat}",
    "{next} must go home before {card}.": "{next} muss vor {card:dat} auf die Ablage.",
  });
  expect(explain({ code: "not_next_home", next: "JH", card: "QH" })).toBe(
    "Der Herz-Bube muss vor der Herz-Dame auf die Ablage.",
  );
});

test("Japanese has one plural, its own order, and no space between sentences", () => {
  speak(
    {
      "{count} move": ["{count}手"],
      "{a} in {b}.": "{b}で{a}。",
      "{sentence} {next}": "{sentence}{next}",
    },
    () => 0,
  );
  const said = t("{a} in {b}.", { a: "勝ち", b: moveCount(2) });
  expect(sentences(said, false, said)).toBe("2手で勝ち。2手で勝ち。");
});

test("a context tells two meanings of a word apart", () => {
  speak({ Deal: "Spiel", "verb\x04Deal": "Geben" });
  expect([t("Deal"), t("Deal", { context: "verb" })]).toEqual(["Spiel", "Geben"]);
});

test("our own words get a capital, and a player's stay as they are", () => {
  const values = { name: "ada {card}", card: theCard("AS"), moves: moveCount(1200) };
  expect(t("{name} won. {card} took {moves}.", values)).toBe(
    "ada {card} won. The ace of spades took 1,200 moves.",
  );
});

test("an element stands in a sentence, or holds a part of it", () => {
  const values = { who: h("b", {}, "ada"), link: h("a", { href: "/" }), name: "{/link}" };
  const parts = rich("{who} wants {link}you in {name}{/link}.", values).filter(Boolean);
  expect(parts).toMatchObject([
    { type: "b", props: { children: "ada" } },
    " wants ",
    { type: "a", props: { href: "/", children: "you in {/link}" } },
    ".",
  ]);
});
