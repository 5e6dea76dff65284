"""What the table shows beside the cards, and that none of it lies on one."""

import json

import pytest
from playwright.sync_api import expect

from game import Position, format_board
from tests.support.browsers import PHONE, Table
from tests.support.positions import table as position_of

pytestmark = pytest.mark.browser

SIZES = [(360, 640), (390, 844), (667, 375), (820, 1180), (1180, 820), (1440, 900)]
TALL = "AC AD AH AS KC KD KH KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"
LONG_HINT = (
    "Move the run of 3 from the queen of diamonds onto the king of spades. "
    "That uncovers the ace of diamonds, which goes home."
)

_BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
_IS_IN_SIGHT = """(it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === it;
}"""
_IS_LAID_OUT = """async () => {
  for (const _ of "123") await new Promise(requestAnimationFrame);
}"""


def tall_game(player, cells):
    """Its first column has nineteen cards."""
    deck = [rank + suit for rank in "23456789TJQ" for suit in "CDHS"]
    rest = [card for card in deck if card not in TALL]
    start = position_of(TALL, *(" ".join(rest[k::7]) for k in range(7)))
    board = format_board(Position(start.columns, (None,) * cells, start.home))
    return player.ok("POST", "games/", {"board": board})


def cards_at_every_size(page):
    """Where the cards lie, having checked that nothing is over one or cut short."""
    places = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_IS_LAID_OUT)
        cards = page.locator("[data-card]").evaluate_all(_BOXES)
        others = page.locator("button, a, .notice, .game-facts li, .tray p:last-child")
        for other in others.evaluate_all(_BOXES):
            assert not any(overlap(card, other) for card in cards), (width, height, other)
        for notice in page.locator(".notice").all():
            assert notice.evaluate("(it) => it.scrollHeight <= it.clientHeight"), (width, height)
        for timer in page.get_by_role("timer").all():
            assert timer.evaluate(_IS_IN_SIGHT), (width, height)
        places.append(cards)
    return places


def overlap(one, other):
    sides = [("left", "right"), ("top", "bottom")]
    return all(one[near] < other[far] and other[near] < one[far] for near, far in sides)


def test_nothing_covers_a_card_and_no_notice_moves_one(window, player):
    game = tall_game(player, cells=0)
    table = Table(window(player, f"/play/{game['id']}"))
    offered = cards_at_every_size(table.page)
    table.press("Two taps: card, place")
    table.notice.locator("p").evaluate("(it, text) => it.firstChild.data = text", LONG_HINT)
    assert cards_at_every_size(table.page) == offered

    table.press("Hint")
    expect(table.notice).to_contain_text("Nobody can win this deal.")
    expect(table.notice.get_by_role("button")).to_have_text(["New deal"])
    assert cards_at_every_size(table.page) == offered
    table.press("New deal")
    expect(table.pile("d")).to_be_attached()


def test_the_button_that_leaves_a_coachs_line_covers_no_card(window, player, lost_game):
    game = player.act(player.deal(lost_game["deal"]), *lost_game["moves"])
    player.ok("POST", f"games/{game['id']}/review/")
    page = window(player, f"/replay/{game['id']}?coach")
    page.get_by_role("button", name="Play out the win").click()
    expect(page.get_by_role("button", name="back to the game")).to_be_visible()
    cards_at_every_size(page)


def test_a_foundation_shows_where_its_next_card_is(sit):
    table = sit(moves=["6a", "6b"], device=PHONE)
    page, sought = table.page, table.page.locator("[data-sought]")
    page.touchscreen.tap(*table.point(table.pile("hH")))
    expect(sought).to_have_attribute("data-card", "AH")
    expect(table.notice).to_have_text("The ace of hearts is in column 7, under 3 cards.")
    for key in ["ArrowLeft", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(sought).to_have_attribute("data-card", "3C")
    table.pile("hS").dispatch_event("click")
    expect(sought).to_have_attribute("data-card", "2S")
    expect(page.get_by_text("Move 4 cards at once")).to_be_visible()
    table.tap("1b")
    expect(sought).to_have_count(0)
    expect(page.get_by_text("Move 3 cards at once")).to_be_visible()


def test_a_move_restyles_only_a_small_part_of_the_page(sit, browser):
    """One careless selector restyles all of it, and a slow phone then drops frames."""
    table = sit(moves=["5a"], device=PHONE)
    ends = table.ends("52")
    browser.start_tracing(page=table.page, categories=["devtools.timeline"])
    table.drag_between(*ends)
    table.page.evaluate(_IS_LAID_OUT)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if "args" in each]
    assert 0 < max(restyled) < 250


def test_a_game_names_a_streak_of_two_or_more_and_a_daily_asks_nothing_for_it(embedded, window):
    player = embedded.account()
    for _ in range(2):
        player.win(player.deal())
    page = window(player, "/", device={"viewport": {"width": 667, "height": 375}})
    deal = page.get_by_role("button", name="Deal the cards")
    assert deal.bounding_box()["y"] + 44 < page.get_by_role("navigation").bounding_box()["y"]
    deal.click()
    facts = page.locator(".game-facts")
    expect(facts).to_contain_text("Win streak 2")

    page.goto("/daily")
    start = page.get_by_role("button", name="Start the clock")
    expect(start).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    start.click()
    expect(facts).to_contain_text(player.read("daily/today/")["level"].capitalize())
    day = player.read("daily/today/")
    assert [
        url for url in asked if url.partition("?")[0].endswith(("/stats/", f"/{day['date']}/"))
    ] == []
    expect(facts).not_to_contain_text("streak")
