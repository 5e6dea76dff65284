"""Puzzles on the real table, whose moves go over the socket."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import SHORT_PHONE, Table, violations
from tests.support.puzzles import ESCAPE, FINISH, miss, solution, stock

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", autouse=True)
def stocked(embedded):
    stock(embedded)


def test_a_newcomer_solves_one_by_keys_and_goes_on_to_the_next(window, player):
    page = window(player, "/puzzles")
    page.get_by_role("link", name="Finish only").press("Enter")
    goal = page.get_by_role("heading", name="Win in 4 moves")
    expect(goal).to_be_focused()
    table = Table(page)
    first = table.game_id
    table.type(*solution(FINISH))
    expect(page.get_by_role("dialog", name="Solved")).to_contain_text("Puzzle rating")
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    page.keyboard.press("Enter")
    # The solved table has the same heading, so wait for cards in a column.
    expect(table.pile("1").locator("[data-card]").first).to_be_attached()
    expect(goal).to_be_focused()
    assert table.game_id != first
    assert table.position() == FINISH.position

    page.go_back()
    expect(page.get_by_role("link", name="Go on with your puzzle")).to_be_visible()
    expect(page.get_by_role("link", name="Going home")).to_contain_text("1 of 1")
    assert violations(page) == []


def test_a_miss_by_touch_outlasts_a_reload_and_is_explained_and_retried(window, player):
    page = window(player, "/puzzles/next?kind=escape", device=SHORT_PHONE)
    table = Table(page)
    expect(page.get_by_text("The first move that loses the game fails it.")).to_be_visible()
    table.tap(*miss(ESCAPE, 1))
    expect(page.locator(".verdict")).to_be_focused()
    expect(page.get_by_role("region", name="Missed Puzzle rating")).to_be_visible()
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    asked = []
    page.on("request", lambda request: asked.append(request.method))
    page.keyboard.press("r")  # The fourth cell's key, typed ahead, must not skip the coach.
    page.reload()
    expect(page.locator(".puzzle-miss")).to_contain_text("After the losing move")
    expect(page.locator(".better")).to_have_count(0)
    assert "POST" not in asked
    table.press("Solution")
    expect(page.locator(".better")).to_contain_text("would have kept the game open")
    assert violations(page) == []

    table.press("Try again")
    expect(page.get_by_role("heading", name="Escape, retry")).to_be_visible()
    Table(page).tap(*solution(ESCAPE))
    expect(page.get_by_role("group", name="A retry is not rated.")).to_be_visible()

    for name in ("Close", "Menu", "Resign"):
        table.press(name)
    expect(page.get_by_role("dialog")).to_contain_text("It stays solved.")
    table.press("Play on")
    table.press("Next")
    expect(page.get_by_role("heading", name="Escape", exact=True)).to_be_visible()


def test_a_wait_for_stock_is_explained_and_a_miss_out_of_reach_still_counts(window, player):
    page = window(player, "/puzzles")
    empty = {"code": "no_puzzle_yet", "detail": "None yet."}
    page.route("**/puzzles/attempts/", lambda route: route.fulfill(status=503, json=empty))
    page.route_web_socket("**/ws/v1/games/**", lambda socket: socket.close())
    page.goto("/puzzles/next?kind=finish")
    expect(page.get_by_role("status")).to_have_text("Making new puzzles…")
    page.unroute("**/puzzles/attempts/")
    table = Table(page)

    page.route("**/actions/", lambda route: route.abort())
    table.click(*miss(FINISH))
    expect(page.get_by_text("will be judged when you are back online")).to_be_visible()
    page.goto("/puzzles/next?kind=escape")
    expect(page.get_by_role("heading", name="Win in 4 moves")).to_be_visible()
    page.unroute("**/actions/")
    expect(page.get_by_role("heading", name="Missed")).to_be_visible()
