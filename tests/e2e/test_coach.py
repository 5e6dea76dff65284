import re

import pytest
from playwright.sync_api import expect

from game import Deal, parse_line
from solver import solve
from tests.support.browsers import PHONE, Table

pytestmark = pytest.mark.browser


@pytest.fixture
def trail(lost_game):
    start = Deal.parse(lost_game["deal"]).layout().settled()
    return start.trail(parse_line(" ".join(lost_game["moves"])))


def at_the_coach(table):
    table.press("Hint")
    expect(table.notice).to_contain_text(re.compile("No (win|move) is left"))
    table.press("Coach")
    expect(table.page.get_by_text("could last be won")).to_be_visible()
    return Table(table.page)


def back_at_the_table(page):
    expect(page.get_by_role("application")).to_be_visible()
    return Table(page)


def test_a_game_is_lost_taken_back_and_won(sit, lost_game, trail):
    table = sit(lost_game["deal"], device=PHONE)
    table.tap(*lost_game["moves"])
    table, last_chance = at_the_coach(table), trail[lost_game["last_winnable"]]
    page = table.page
    expect(page.locator("[data-mark=bad]").first).to_be_visible()
    expect(page.locator("[data-mark=good]")).to_have_count(0)
    assert table.position() == last_chance
    table.press("Better move")
    expect(page.locator("[data-mark=good]").first).to_be_visible()
    table.press("Play out the win")
    table.press("To the end")
    assert table.position().is_won

    table.press("Take me back")
    table = back_at_the_table(page)
    assert table.position() == last_chance
    table.tap(*solve(last_chance).notation.split())
    table.press("Review with the coach")
    expect(page.locator(".moments li").first).to_contain_text("you did well to go back")


def test_trying_it_oneself_accepts_any_move_that_keeps_a_win(sit, lost_game, trail):
    table = at_the_coach(sit(lost_game["deal"], lost_game["moves"]))
    table.press("Try it yourself")
    table, kept = back_at_the_table(table.page), lost_game["last_winnable"]
    expect(table.notice).to_contain_text("Find a move")
    table.type(lost_game["moves"][kept])
    table.notice.get_by_role("button", name=re.compile("Try another|Undo")).click()
    expect(table.notice).to_contain_text("Find a move")
    table.type(solve(trail[kept]).notation.split()[0])
    expect(table.notice).to_contain_text("That keeps a win open")


def test_hints_can_come_in_steps(sit):
    table = sit()
    page = table.page
    table.press("Menu")
    table.press("Settings")
    page.get_by_label("Hints in steps").check()
    table.press("Close")
    for words, has_card, has_place in [
        ("can still be won", False, False),
        ("Look at the", True, False),
        ("Move the", True, True),
    ]:
        table.press("Hint")
        expect(table.notice).to_contain_text(words)
        shown = [page.locator(mark).count() > 0 for mark in ("[data-mark]", "[data-glow]")]
        assert shown == [has_card, has_place]


def test_a_replay_steps_scrubs_plays_and_opens_practice(player, window):
    game = player.win(player.deal())
    trail = Deal.parse("ms-1").layout().settled().trail(parse_line(" ".join(game["line"])))
    page = window(player, "/history")
    page.get_by_role("link", name=re.compile("^Deal ms-1")).click()
    table, where = Table(page), page.get_by_role("slider")
    for act, index in [
        (lambda: table.press("Step forward"), 1),
        (lambda: page.keyboard.press("End"), len(trail) - 1),
        (lambda: page.keyboard.press("ArrowLeft"), len(trail) - 2),
        (lambda: where.fill("7"), 7),
        (lambda: page.locator(".move-list button").nth(11).click(), 12),
        (lambda: page.locator(".chart svg").click(position={"x": 1, "y": 40}), 0),
    ]:
        act()
        assert table.position() == trail[index]
    table.press("Speed 1×")
    table.press("Play")
    expect(where).to_have_value(re.compile("^[3-9]"))
    where.fill("9")
    table.press("Practise here")
    assert back_at_the_table(page).position() == trail[9]
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice ms-1")


def test_a_shared_link_works_until_it_is_withdrawn(embedded, player, window):
    game = player.act(player.deal(), "1a")
    table = Table(window(player, f"/replay/{game['id']}"))
    table.press("Share a link")
    friend = window(embedded.visitor(), table.page.get_by_role("textbox").input_value())
    expect(friend.get_by_text("6 of spades to a free cell")).to_be_visible()
    table.press("Stop sharing")
    expect(table.page.get_by_role("textbox")).to_have_count(0)
    friend.reload()
    expect(friend.get_by_role("alert")).to_contain_text("no such game")


def test_history_filters_and_resumes(player, window):
    player.win(player.deal("1"))
    player.act(player.deal("2"), "1a")
    page = window(player, "/history")
    page.get_by_label("Result").select_option("Won")
    expect(page.locator(".list li")).to_contain_text(["Deal 1"])
    page.get_by_label("Kind").select_option("Daily")
    expect(page.get_by_text("No game matches")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Resume Deal 2").click()
    assert back_at_the_table(page).position().cells[0]
