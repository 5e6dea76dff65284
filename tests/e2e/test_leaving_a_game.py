"""A game is left only when its player says so."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game import Deal
from solver import solve
from tests.support.browsers import Table
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser

WIN = solve(Deal.parse("ms-1").layout().settled()).notation.split()


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def title(page):
    return page.get_by_role("heading", level=1)


def test_every_way_to_a_new_deal_says_what_it_costs_first(embedded, window, player):
    friend = embedded.visitor()
    sent = friend.act(friend.deal("ms-1"), *WIN)
    challenge = friend.ok("POST", "challenges/", {"game": sent["id"]})["id"]
    won = player.act(player.deal("ms-1"), *WIN)
    game = player.act(player.deal("ms-2"), "1a")
    page = window(player)
    question = page.get_by_role("dialog", name="Leave deal ms-2?")

    def keep():
        expect(question).to_contain_text("ends your win streak of 1")
        expect(question).to_contain_text("History")
        press(page, "Keep it")
        expect(question).to_have_count(0)

    for path, presses in [
        ("/", ["Deal the cards"]),
        (f"/challenge/{challenge}", ["Race their ghost"]),
        (f"/play/{won['id']}", ["New deal"]),
        ("/deal/ms-3", []),
    ]:
        page.goto(path)
        press(page, *presses)
        keep()
    expect(title(page)).to_have_text("Deal ms-2")
    press(page, "Menu", "New deal")
    keep()
    press(page, "Deal by number")
    page.get_by_label("Deal number").fill("4")
    press(page, "Snowberry deal")
    keep()
    page.get_by_label("Deal number").fill("0")
    press(page, "Snowberry deal")
    expect(page.get_by_role("alert")).to_contain_text("There is no deal 0")
    page.get_by_label("Deal number").fill("4")
    assert player.game(game)["status"] == "playing"

    press(page, "Snowberry deal", "Leave it")
    expect(title(page)).to_have_text("Deal 4")
    assert player.read("me/stats/")["current_streak"] == 0


def test_a_first_deal_takes_one_request_and_a_tab_that_was_open_asks_to_leave_it(window, player):
    page, asked = window(player), []
    other_tab = page.context.new_page()
    other_tab.goto("/")
    page.on("request", lambda request: asked.append((request.method, urlsplit(request.url).path)))
    press(page, "Deal the cards")
    Table(page).type("1a")
    assert [method for method, path in asked if path == "/api/v1/games/"] == ["POST"]

    press(other_tab, "Deal the cards")
    expect(other_tab.get_by_role("dialog")).to_contain_text("You are 1 move in.")


def test_a_slow_deal_holds_the_table_and_a_lost_answer_deals_once(sit, player):
    table = sit()
    page, held = table.page, []
    page.route("**/api/v1/games/", lambda route: held.append(route), times=1)
    page.clock.install()
    press(page, "Menu", "New deal")
    wait_for(lambda: page.title() and held)
    # Before the page's patience runs out, and it deals by itself.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    waiting = page.get_by_role("dialog", name="Dealing…")
    expect(waiting).to_be_visible()
    for key in ["Escape", "Escape", "Escape", "c"]:
        page.keyboard.press(key)
    waiting.evaluate("(dialog) => dialog.close()")  # As a phone's Back may.
    expect(waiting).to_be_visible()
    expect(table.pile("a").locator("[data-card]")).to_have_count(0)

    dealt = held[0].fetch().json()
    held[0].abort()
    page.clock.resume()
    expect(title(page)).to_have_text(f"Deal {dealt['deal']}")
    Table(page).type("1a")
    wait_for(lambda: page.title() and player.game(dealt)["moves"] == 1)
    assert len(player.read("games/")["results"]) == 2


def test_resume_offers_the_game_last_played_which_can_be_resigned(window, player):
    first = player.act(player.deal("ms-1"), "1a")
    player.act(player.deal("ms-2"), "1a")
    player.act(first, "2b")
    page = window(player)
    page.get_by_role("link", name="Resume deal ms-1").click()
    table = Table(page)
    position = table.position()

    press(page, "Menu", "Resign")
    expect(page.get_by_role("dialog", name="Resign deal ms-1?")).to_contain_text("for good")
    press(page, "Resign")
    expect(table.notice).to_contain_text("This game is over.")
    expect(table.notice.get_by_role("button")).to_have_text(["Coach", "New deal"])
    page.keyboard.press("u")
    assert table.position() == position
    assert player.game(first)["final"]
