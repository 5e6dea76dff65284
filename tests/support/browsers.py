"""Chromium, and a player's hands on the table in it."""

import shutil
import time

from playwright.sync_api import expect

from game import Move, Position
from game.moves import CELLS, COLUMNS, HOME
from tests.support.clock import seconds_ahead
from tests.support.sites import ROOT

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
"""What is left of a small one, inside its browser's bars."""
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

SMALL_DESKTOP = {"viewport": {"width": 1000, "height": 660}}

AXE = ROOT / "frontend/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=30_000)

_KEYS = dict(zip(CELLS, "qwer", strict=True)) | {HOME: "f"}
_READ_TABLE = """() => Object.fromEntries(
  [...document.querySelectorAll("[data-pile]")].map((pile) => [
    pile.dataset.pile,
    [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
  ]))"""
# Offsets leave out transforms, so this is where the card lands even while it is in flight.
_RESTING_BOX = """(element) => {
  const table = element.closest(".table").getBoundingClientRect();
  const pile = element.closest("[data-pile]");
  const down = element === pile ? 0 : element.offsetTop;
  return [table.x + pile.offsetLeft, table.y + pile.offsetTop + down, pile.offsetWidth];
}"""


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch(playwright, whole=False):
    """Chromium's headless shell where it is installed: the same engine, at half the CPU."""
    shell = not whole and shutil.which("chromium-headless-shell")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=shell or chromium_path(), args=quiet)


def violations(page):
    """Returns what axe finds against WCAG."""
    expect(page.locator("h1, h2").first).to_be_attached()
    expect(page.locator(".waiting")).to_have_count(0)
    page.evaluate(AXE.read_text())
    found = page.evaluate("(runOnly) => axe.run({ runOnly, resultTypes: ['violations'] })", WCAG)[
        "violations"
    ]
    return [(page.url, each["id"], each["nodes"][0]["html"][:200]) for each in found]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def row(page, name):
    return page.locator(".live-board").get_by_role("row").filter(has_text=name)


class Table:
    def __init__(self, page, cards=52):
        self.page = page
        expect(page.locator("[data-card]")).to_have_count(cards)

    @property
    def game_id(self):
        return self.page.url.split("?")[0].rsplit("/", 1)[1]

    def position(self):
        """What the screen shows."""
        piles = self.page.evaluate(_READ_TABLE)
        return Position.from_json(
            {
                "columns": [piles[name] for name in COLUMNS],
                "cells": [next(iter(piles[name]), None) for name in CELLS if name in piles],
                "home": {suit: len(piles[f"h{suit}"]) for suit in "CDHS"},
            }
        )

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.page.locator(f'[data-pile="{pile}"]')

    def point(self, locator):
        """In the strip that stays in view when a card is covered."""
        x, y, width = locator.evaluate(_RESTING_BOX)
        return x + width / 2, y + 7

    def ends(self, move):
        move = Move.parse(move)
        position = self.position()
        card = position.cards_moved(move)[0]
        column = position.columns[COLUMNS.index(move.target)] if move.target in COLUMNS else ()
        pile = f"h{str(card)[1]}" if move.target == HOME else move.target
        target = self.card(column[-1]) if column else self.pile(pile)
        return self.point(self.card(card)), self.point(target)

    def drag_between(self, source, target):
        mouse = self.page.mouse
        mouse.move(*source)
        mouse.down()
        mouse.move(*target, steps=3)
        mouse.up()

    def drag(self, *moves):
        for move in moves:
            self.drag_between(*self.ends(move))

    def click(self, *moves):
        for move in moves:
            for point in self.ends(move):
                self.page.mouse.click(*point)

    def tap(self, *moves):
        for move in moves:
            for point in self.ends(move):
                self.page.touchscreen.tap(*point)

    def double_tap(self, card):
        self.double_tap_at(*self.point(self.card(card)))

    def double_tap_at(self, x, y):
        """With the taps' times given, so that a busy machine cannot part them."""
        tools = self.page.context.new_cdp_session(self.page)
        now = time.time() - seconds_ahead()  # The browser keeps the computer's clock.
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            points = [{"x": x, "y": y}] if kind == "touchStart" else []
            event = {"type": kind, "touchPoints": points, "timestamp": now + 0.05 * step}
            tools.send("Input.dispatchTouchEvent", event)

    def type(self, *moves):
        """By keys alone."""
        press = self.page.keyboard.press
        for move in map(Move.parse, moves):
            if move.source in COLUMNS:
                press(move.source)
            else:
                self.arrow_to(move.source)
                press("Enter")
            for _ in range(move.count - 1):
                press("ArrowUp")
            press(_KEYS.get(move.target, move.target))

    def focused_pile(self):
        return self.page.evaluate("document.activeElement.dataset.pile")

    def arrow_to(self, cell):
        for _ in range(40):
            at = self.focused_pile()
            if at == cell:
                return
            self.page.keyboard.press("ArrowUp" if at and at in COLUMNS else "ArrowLeft")
        raise AssertionError(f"The arrows never reached {cell}.")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    @property
    def notice(self):
        return self.page.locator(".notices")
