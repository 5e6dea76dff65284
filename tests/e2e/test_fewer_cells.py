"""Choosing fewer cells, and what follows from the choice."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Table
from tests.support.visitors import winning_line

pytestmark = pytest.mark.browser


def test_a_count_is_chosen_once_and_has_its_own_record(embedded, window):
    player = embedded.account()
    player.win(player.deal())
    page = window(player)
    counts = page.get_by_role("group", name="Free cells")
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()
    expect(counts).to_have_count(0)

    page.goto("/deal/ms-2?cells=3")
    table = Table(page)
    game = player.game({"id": table.game_id})
    *first, last = winning_line(game)
    player.act(game, *first)
    page.reload()
    Table(page).type(last)
    expect(page.get_by_role("dialog")).to_contain_text("Your first win with 3 cells")
    table.press("Next deal: ms-3")
    expect(page).to_have_title(re.compile(r"Deal ms-3 \(3 cells\)"))

    Table(page).type("1a")
    for name in ("Menu", "Fewer cells", "0"):
        table.press(name)
    expect(page.get_by_text("About 1 deal in 500 can be won with no cells.")).to_be_visible()
    page.get_by_label("Only winnable deals").check()
    table.press("Deal the cards")
    expect(page.get_by_text("This ends your win streak of 1 with 3 cells")).to_be_visible()
    table.press("Leave it")
    expect(page).to_have_title(re.compile(r"\(0 cells\)"))
    assert player.win(player.game({"id": table.game_id}))["status"] == "won"
    assert player.read("me/")["preferences"]["cells"] == 0

    page.goto("/progress")
    played = page.locator(".figures div", has_text="Played").locator("dd")
    for cells, games in [("3", "2"), ("0", "1")]:
        counts.get_by_role("button", name=cells).click()
        expect(played).to_have_text(games)
    counts.get_by_role("button", name="2").click()
    expect(page.get_by_text("Play a game with 2 cells")).to_be_visible()

    page.goto("/")
    counts.get_by_role("button", name="4").click()
    expect(page.get_by_role("group", name="Level")).to_be_visible()
    expect(counts).to_be_visible()
    page.goto("/deal/1?cells=9")
    expect(page.get_by_role("alert")).to_have_text("A deal has from 0 to 4 cells.")
