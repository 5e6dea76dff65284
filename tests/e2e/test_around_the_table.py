import re

import pytest
from playwright.sync_api import expect

from game import Deal
from tests.support.browsers import Table
from tests.support.positions import wander
from tests.support.processes import wait_for

pytestmark = pytest.mark.browser

START = Deal.parse("ms-1").layout().settled()
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def title(page):
    return page.get_by_role("heading", level=1)


def test_the_start_screen_deals_a_random_or_a_winnable_game(window, player):
    page = window(player)
    page.get_by_role("button", name="Deal the cards").click()
    Table(page).type("1a")
    page.go_back()
    page.get_by_label("Only winnable deals").check()
    page.get_by_role("button", name="Easy").click()
    page.get_by_role("button", name="Deal the cards").click()
    page.get_by_role("button", name="Leave it").click()
    table = Table(page)
    assert page.request.get(f"/api/v1/games/{table.game_id}/").json()["level"] == "easy"

    table.press("Menu")
    with page.expect_request("**/api/v1/games/") as asked:
        table.press("New deal")
    assert asked.value.post_data_json.items() >= {"pick": "winnable", "level": "easy"}.items()


def test_undo_redo_and_restart_stay_in_the_same_game(sit, stored):
    table = sit(moves=["1a", "2b"])
    moved = table.position()
    table.press("Undo")
    table.press("Redo")
    assert table.position() == moved
    table.press("Restart")
    assert table.position() == START
    expect(table.page.get_by_role("button", name="Undo")).to_be_disabled()
    wait_for(lambda: stored(table)["seq"] == 5)
    assert (stored(table)["line"], stored(table)["moves"]) == ([], 3)


def test_a_hidden_or_paused_casual_game_adds_no_time(sit, stored):
    page = sit(reduced_motion="no-preference").page
    page.clock.install()
    page.reload()
    table = Table(page)
    page.clock.fast_forward("05:00")
    page.evaluate(HIDE, True)
    expect(page.locator(".snow").first).to_have_css("animation-play-state", "paused")
    page.clock.fast_forward("20:00")
    page.evaluate(HIDE, False)
    table.press("Pause")
    expect(table.card("6S")).to_be_hidden()
    page.keyboard.press("c")
    page.clock.fast_forward("20:00")
    table.press("Resume")
    table.type("2a")
    wait_for(lambda: stored(table)["seq"])
    assert (stored(table)["line"], stored(table)["elapsed_ms"] // 300_000) == (["2a"], 1)


def test_fullscreen_and_help_work(sit):
    table = sit()
    page = table.page
    table.press("Fullscreen")
    wait_for(lambda: page.evaluate("Boolean(document.fullscreenElement)"))
    table.press("Help")
    expect(page.get_by_role("dialog")).to_contain_text("Bring all 52 cards home")


def test_the_menu_deals_in_every_way(sit):
    table = sit()
    page = table.page
    table.press("Menu")
    table.press("Link to this deal")
    expect(page.get_by_role("textbox")).to_have_value(re.compile("/deal/ms-1$"))
    page.get_by_label("Show the timer").uncheck()
    expect(page.get_by_role("timer")).to_have_count(0)
    for name, address in [("Today’s deal", "/daily"), ("Progress", "/progress")]:
        expect(page.get_by_role("link", name=name)).to_have_attribute("href", address)

    table.press("Deal by number")
    page.get_by_label("Deal number").fill("1,000,000,000")
    table.press("Snowberry deal")
    expect(page.get_by_role("alert")).to_contain_text("run from 1 to 999,999,999")
    page.get_by_label("Deal number").fill(" #11, 982")
    table.press("Microsoft deal")
    expect(title(page)).to_have_text("Deal ms-11982")
    for presses in (["New deal"], ["Winnable deal", "Deal the cards"]):
        before = title(page).inner_text()
        for name in ["Menu", *presses]:
            table.press(name)
        expect(title(page)).to_have_text(re.compile(rf"^(?!{before}$)Deal \d+$"))


def test_a_deals_address_opens_it_and_a_bad_one_says_why(window, player):
    player.deal("2")
    expect(window(player, "/deal/0").get_by_role("alert")).to_contain_text("There is no deal 0")
    table = Table(window(player, "/deal/ms-1"))
    assert table.position() == START
    game = player.act(player.game({"id": table.game_id}), "1a")
    assert Table(window(player, "/deal/ms-1")).game_id == game["id"]


def test_the_notice_shows_only_when_no_legal_move_exists(sit):
    games = (wander("ms-1", seed, 40) for seed in range(100))
    line = next(line for position, line in games if not position.legal_moves())
    table = sit(moves=map(str, line[:-1]))
    expect(table.notice).to_be_empty()
    table.type(str(line[-1]))
    expect(table.notice).to_contain_text("No move is left.")
    expect(table.notice.get_by_role("button")).to_have_text(["Undo", "Coach", "New deal"])
    table.notice.get_by_role("button", name="Undo").click()
    expect(table.notice).to_be_empty()
