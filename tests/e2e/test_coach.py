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
    expect(page.get_by_text("can never be uncovered")).to_be_visible()
    expect(page.locator("[data-mark=lit]").first).to_have_attribute("data-card", re.compile("^A"))
    table.press("Better move")
    page.locator(".steps button").nth(1).click()
    expect(page.locator(".playback .where")).to_have_text(f"Move {lost_game['last_winnable'] + 1}")
    expect(page.locator("[data-mark=good]").first).to_be_visible()
    table.press("Play out the win")
    table.press("To the end")
    assert table.position().is_won

    table.press("Take me back")
    table = back_at_the_table(page)
    assert table.position() == last_chance
    table.tap(*solve(last_chance).notation.split())
    table.press("Review with the coach")
    expect(page.locator(".moments h3").first).to_contain_text(" lost ")
    expect(page.locator(".moments")).to_contain_text("you did well to go back")
    lesson = page.get_by_role("link", name="Take the lesson").first
    expect(lesson).to_have_attribute("href", re.compile("^/learn/"))
    expect(page.get_by_text("% accuracy")).to_be_visible()
    expect(page.get_by_text("never lost")).to_have_count(0)

    page.goto("/progress")
    page.get_by_role("link", name="See it in a game").first.click()
    expect(page.locator("[data-mark=bad]").first).to_be_visible()


def test_going_back_and_practising_start_where_the_page_says(player, sit, stored, lost_game, trail):
    table = at_the_coach(sit(lost_game["deal"], lost_game["moves"]))
    page, game = table.page, stored(table)
    table.press("Play out the win")
    page.get_by_role("slider").fill("3")
    expect(page.locator(".playback .where")).to_have_text(f"Move {lost_game['last_winnable'] + 3}")
    shown = table.position()
    table.press("Practise here")
    assert back_at_the_table(page).position() == shown

    page.go_back()
    expect(page.get_by_text("could last be won")).to_be_visible()
    player.act(game, "restart", lost_game["moves"][0], "1a")
    table.press("Take me back")
    assert back_at_the_table(page).position() == trail[lost_game["last_winnable"]]


def test_the_table_notices_a_circle(sit):
    table = sit(moves=["1a", "ab", "bc", "cd", "da"])
    expect(table.notice).to_contain_text("just like this 4 moves ago")
    table.press("Find a way on")
    expect(table.notice).to_contain_text("You are going in circles. Work on ")


def test_trying_it_oneself_accepts_the_better_move_and_costs_the_game_nothing(player, sit, stored):
    moves = ["2a", "36", "8b", "8c", "1d", "82", "48", "25"]
    table = at_the_coach(sit("ms-22", moves))
    page, game = table.page, stored(table)
    table.press("Try it yourself")
    answer, review = page.locator(".verdict"), player.read(f"games/{game['id']}/review/")
    kept = moves[: review["last_winnable"]]
    expect(answer).to_contain_text("Find a move")
    page.reload()
    expect(answer).to_contain_text("Find a move")
    table.type(moves[len(kept)])
    expect(answer).to_contain_text("No win is left")
    table.press("Try another")
    table.type(review["better_move"])
    expect(answer).to_contain_text("That keeps a win open")
    assert stored(table)["seq"] == game["seq"]

    table.press("Play on")
    page.wait_for_url("**/play/*")
    game = stored(table)
    assert (game["line"], game["moves"]) == ([*kept, review["better_move"]], len(moves) + 1)


def test_hints_can_come_in_steps(sit):
    table = sit()
    page = table.page
    table.press("Menu")
    table.press("Settings")
    page.get_by_label("Hints in steps").check()
    table.press("Close")
    for words, has_card, has_place in [
        ("Work on freeing", False, False),
        ("Look at the", True, False),
        ("Move the", True, True),
    ]:
        table.press("Hint")
        expect(table.notice).to_contain_text(words)
        shown = [page.locator(mark).count() > 0 for mark in ("[data-mark=good]", "[data-target]")]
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
        (lambda: page.locator(".timeline .plot").click(position={"x": 1, "y": 20}), 0),
    ]:
        act()
        assert table.position() == trail[index]
    table.press("Speed 1×")
    table.press("Play")
    expect(where).to_have_value(re.compile(r"^([3-9]|\d\d)$"))
    where.fill("2")
    table.press("Practise here")
    assert back_at_the_table(page).position() == trail[2]
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice ms-1")


def test_a_shared_link_works_until_it_is_withdrawn(embedded, player, window):
    game = player.act(player.deal(), "1a")
    table = Table(window(player, f"/replay/{game['id']}"))
    table.press("Share a link")
    friend = window(embedded.visitor(), table.page.get_by_role("textbox").input_value())
    expect(friend.get_by_text("6 of spades to a free cell", exact=True)).to_be_visible()
    table.press("Stop sharing")
    expect(table.page.get_by_role("textbox")).to_have_count(0)
    friend.reload()
    expect(friend.get_by_role("alert")).to_contain_text("no such game")


def test_the_coach_asks_first_and_numbers_moves_along_their_line(player, window):
    moves = "72 72 8c 6d 64 84 1b 5a 48 65 undo undo undo undo 8a"
    game = player.act(player.deal("82304069"), *moves.split())
    page = window(player, "/history", device=PHONE)
    page.get_by_role("link", name="Review Deal").click()
    table = Table(page)
    expect(page.get_by_role("dialog")).to_contain_text("marks this game as assisted")
    table.press("Not now")
    assert player.refused("GET", f"games/{game['id']}/review/") == (404, "no_review")
    table.press("Review this game")
    table.press("Get help")
    expect(page.get_by_text("could last be won after move 6.")).to_be_visible()
    expect(page.locator(".playback .where")).to_have_text("Move 6")
    expect(page.locator(".move-list .number").last).to_have_text("7")
    expect(page.locator(".move-list s")).to_have_count(4)
    expect(page.get_by_text("11 moves (4 undone)")).to_be_visible()


def test_the_replay_of_a_win_and_a_hint_in_practice_ask_before_marking_another_game(player, window):
    won = player.win(player.deal())
    again = player.act(player.deal(), "1a")
    page = window(player, f"/replay/{won['id']}")
    expect(page.get_by_text("another game of this deal unfinished")).to_be_visible()
    practice = player.ok("POST", f"games/{again['id']}/practice/", {"seq": 1})
    table = Table(window(player, f"/play/{practice['id']}"))
    table.press("Hint")
    expect(table.page.get_by_role("dialog")).to_contain_text("A hint here marks it as assisted")
    assert not player.game(again)["assisted"]
    for name in ("Review this game", "Get help"):
        Table(page).press(name)
    expect(page.get_by_text("% accuracy")).to_be_visible()
    assert player.game(again)["assisted"]


def test_a_resigned_game_offers_only_practice(player, window, lost_game, trail):
    game = player.act(player.deal(lost_game["deal"]), *lost_game["moves"])
    player.ok("POST", f"games/{game['id']}/resign/")
    page = window(player, "/history")
    expect(page.locator(".list li")).to_contain_text("Resigned")
    expect(page.get_by_text("Resume")).to_have_count(0)
    page.get_by_role("link", name="Review Deal").click()
    expect(page.get_by_text("could last be won")).to_be_visible()
    expect(page.get_by_text(re.compile("Resume|Take me back|Try it yourself"))).to_have_count(0)
    Table(page).press("Practise it")
    assert back_at_the_table(page).position() == trail[lost_game["last_winnable"]]


def test_history_filters_keeps_its_place_and_resumes(player, window):
    won = player.win(player.deal("1"))
    player.ok("PATCH", f"games/{won['id']}/", {"shared": True})
    player.act(player.deal("2"), "1a")
    for _ in range(20):
        player.ok("POST", f"games/{won['id']}/practice/", {"seq": 1})
    page = window(player, "/history")
    rows = page.locator(".list li")
    expect(rows).to_contain_text(["Practice 1"] * 20)
    page.get_by_text("More filters").click()
    page.get_by_label("From").fill("2020-01-01")
    page.get_by_role("button", name="Next page").click()
    for go_back in (page.go_back, page.get_by_role("link", name="History").click):
        page.get_by_role("link", name=re.compile("^Deal 2")).click()
        Table(page)
        go_back()
        expect(rows).to_contain_text(["Deal 2", "Deal 1 shared"])
        expect(page.get_by_label("From")).to_have_value("2020-01-01")
    page.get_by_label("Result").select_option("Won")
    page.reload()
    expect(rows).to_have_text([re.compile("Deal 1")])
    page.get_by_label("Show").select_option("Daily")
    expect(page.get_by_text("No game matches")).to_be_visible()
    page.get_by_role("link", name="History").click()
    page.get_by_label("Show").select_option("Casual")
    expect(rows).to_have_count(2)
    player.act(player.deal("3"), "1a")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(rows).to_have_count(3)
    page.get_by_role("link", name="Resume Deal 2").click()
    assert back_at_the_table(page).position().cells[0]


def test_a_game_resigned_while_it_could_be_won_shows_the_aim_and_the_win(player, window):
    game = player.resign(player.act(player.deal(), "1a"))
    page = window(player, f"/replay/{game['id']}?review", device=PHONE)
    expect(page.get_by_text("Aim at ")).to_be_visible()
    table = Table(page)
    table.press("First steps")
    expect(page.locator(".steps button").first).to_have_attribute("aria-current", "step")
    table.press("Play out the win")
    table.press("To the end")
    assert table.position().is_won


def test_a_typed_position_has_a_title_and_practice_but_no_link_to_a_deal(player, window):
    columns = Deal.parse("ms-1").layout().to_json()["columns"]
    game = player.ok("POST", "games/", {"board": "\n".join(map(" ".join, columns))})
    table = Table(window(player, f"/play/{game['id']}"))
    page = table.page
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice position")
    table.press("Menu")
    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    expect(page.get_by_text("Link to this deal")).to_have_count(0)
    page.goto(f"/replay/{game['id']}")
    Table(page).press("Practise here")
    assert back_at_the_table(page).game_id != game["id"]
