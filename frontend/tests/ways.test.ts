import "./page";
import "../src/app/ways";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { HintConsent } from "../src/features/coach/HintConsent";
import { viewAt } from "../src/features/history/historyView";
import { HomePage } from "../src/features/home/HomePage";
import { Menu } from "../src/features/play/Menu";
import { WinPanel } from "../src/features/play/WinPanel";
import { dealAddress } from "../src/features/results/deal";
import type { Game } from "../src/net/types";
import { gameTitle, registerWay } from "../src/ways/registry";
import type { Way } from "../src/ways/way";
import { phrase } from "../src/words/messages";

const toy: Way = {
  kind: "toy",
  name: phrase("Toy"),
  title: () => phrase("toy round"),
  beforeHelp: () => ({ title: "Spoil the toy?", text: "It breaks." }),
  WinNote: () => "The toy is yours.",
  rivals: { Picker: () => "Pick a playmate", fetch: () => Promise.reject() },
  secretAddress: () => "/toys/today",
  Agenda: () => "A toy is waiting",
};
registerWay(toy);

const gameOf = (kind: string, deal: string | null = null) =>
  ({
    kind,
    deal,
    status: "won",
    par: null,
    start: { cells: Array(4).fill(null) },
    terms: { help: "unranks" },
  }) as Game;

function screensOf(game: Game): string {
  const session = { game, elapsed: () => 0, moves: { value: 0 } };
  return [WinPanel, Menu, HintConsent]
    .map((Screen) => render(h(Screen as never, { game, session })))
    .join("");
}

test("a way that is registered from outside has its say on the shared screens", () => {
  const game = gameOf("toy");
  expect([gameTitle(game), dealAddress(game)]).toEqual(["Toy round", "/toys/today"]);
  const screens = screensOf(game);
  for (const part of ["The toy is yours.", "Pick a playmate", "Spoil the toy?"]) {
    expect(screens).toContain(part);
  }
  expect(render(h(HomePage, {}))).toContain("A toy is waiting");
  expect(viewAt(new URL("http://localhost/history?kind=toy")).filters).toEqual({ kind: "toy" });
});

test("a game of an unknown kind is offered nothing that a way adds", () => {
  const added = /toy|Next deal: ms-618|Challenge a friend/;
  expect(screensOf(gameOf("casual", "ms-617"))).toMatch(added);
  const screens = screensOf(gameOf("of a later release", "ms-617"));
  expect(screens).toContain("New deal");
  expect(screens).not.toMatch(added);
});

test("two ways cannot share a kind", () => {
  expect(() => registerWay({ ...toy, kind: "daily" })).toThrow("already registered as daily");
});
