"""The cards' faces, in each deck."""

from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, Table

pytestmark = pytest.mark.browser

SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SCREENS = [(360, 640), (390, 844), (667, 375), (820, 1180), (1180, 820), (1440, 900)]

LOOK = """(card) => {
  const style = (part) => getComputedStyle(card.querySelector(part));
  const channels = (colour) => colour.match(/\\d+/g).map(Number);
  return {
    ink: channels(style("text").fill),
    paper: channels(style(".face").backgroundColor),
    is_hollow: style(".index .suit").fill === "none",
    shape: card.querySelector(".index .suit").getAttribute("d"),
  };
}"""
# In card widths, from each card's top left corner.
INDEXES = """(cards) => cards.map((card) => {
  const box = (element) => element.getBoundingClientRect();
  const [text, face] = [card.querySelector("text"), box(card)];
  const [rank, suit] = [box(text), box(card.querySelector(".index .suit"))];
  const next = card.nextElementSibling?.closest("[data-card]");
  return {
    card: card.dataset.card,
    size: text.getAttribute("font-size") / 100,
    gap: (suit.left - rank.right) / face.width,
    right: (suit.right - face.left) / face.width,
    foot: Math.max(text.getAttribute("y") / 100, (suit.bottom - face.top) / face.width),
    showing: next ? (box(next).top - face.top) / face.width : 1.4,
  };
})"""


def luminance(colour):
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    """As WCAG defines it, which is also how far apart two colours are in greyscale."""
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def open_settings(table):
    table.press("Menu")
    table.press("Settings")


def test_every_ink_has_contrast_and_suits_differ_in_greyscale(sit):
    table = sit()
    open_settings(table)
    for four_colours, high_contrast in product([False, True], repeat=2):
        table.page.get_by_label("Four-colour deck").set_checked(four_colours)
        table.page.get_by_label("High-contrast deck").set_checked(high_contrast)
        looks = {suit: table.card(f"7{suit}").evaluate(LOOK) for suit in SUITS}

        for look in looks.values():
            assert contrast(look["ink"], look["paper"]) >= (7 if high_contrast else 4.5)
        for red, black in product(map(looks.get, "DH"), map(looks.get, "CS")):
            assert red["paper"] == black["paper"]
            assert (red["is_hollow"], black["is_hollow"]) == (high_contrast, False)
            assert high_contrast or contrast(red["ink"], black["ink"]) > 2.3
        assert len({tuple(look["ink"]) for look in looks.values()}) == (4 if four_colours else 2)
        assert len({look["shape"] for look in looks.values()}) == 4


def test_rank_and_suit_stand_together_and_uncovered_and_large_print_is_larger(sit):
    table = sit()
    page = table.page

    def smallest_print(width, height):
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(2):
            page.evaluate("new Promise(requestAnimationFrame)")
        indexes = page.locator("[data-card]").evaluate_all(INDEXES)
        for index in indexes:
            # A queen's tail reaches under her suit, and the next column's rank is past 1.05.
            assert -0.06 < index["gap"] < min(0.2, 1.05 - index["right"]), (width, index)
            assert index["right"] < 0.97, (width, index)
            assert index["foot"] < index["showing"], (width, index)
        return min(index["size"] for index in indexes)

    usual = {screen: smallest_print(*screen) for screen in SCREENS}
    open_settings(table)
    page.get_by_label("Large-print deck").check()
    page.reload()
    Table(page)
    for screen in SCREENS:
        assert smallest_print(*screen) > 1.3 * usual[screen], screen


def test_the_twelve_courts_are_different_drawings_and_each_shows_its_suit(sit, player):
    table = sit(device={"viewport": {"width": 900, "height": 1600}})  # No picture is covered.
    drawings = []
    for rank, suit in product("JQK", SUITS):
        picture = table.card(rank + suit).locator(".picture")
        expect(picture).to_be_attached()
        table.page.wait_for_function("(use) => use.getBBox().width", arg=picture.element_handle())
        address, name = picture.get_attribute("href").split("#")
        symbol = ElementTree.fromstring(player.get(address).text).find(f"*[@id='{name}']")
        parts = {part.get("href") for part in symbol}
        assert [each for each in SUITS if f"#{SUITS[each]}" in parts] == [suit]
        drawings.append({path.get("d") for path in symbol.findall("{*}path")})
    for one, other in combinations(drawings, 2):
        assert len(one & other) < len(one | other) / 4


def test_a_court_that_is_first_uncovered_without_a_connection_has_its_picture(sit):
    table = sit("22", device=PHONE)
    expect(table.page.locator(".picture")).to_have_count(0)
    table.page.wait_for_load_state("networkidle")
    table.page.context.set_offline(True)
    table.tap("5a")
    picture = table.page.locator(".picture").element_handle()
    table.page.wait_for_function("(use) => use.getBBox().width", arg=picture)
