"""Moves survive reloads, lost connections, other tabs and a server that dies."""

import re

import pytest
from playwright.sync_api import expect

from game import Deal, parse_line
from solver import solve
from tests.support.browsers import Table, button
from tests.support.processes import wait_for
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser

START = Deal.parse("ms-1").layout().settled()
WIN = solve(START).notation.split()
FULL_STORAGE = """
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...item) {
    if (this === localStorage) throw new DOMException("", "QuotaExceededError");
    setItem.apply(this, item);
  };
  navigator.storage.persist = async () => (window.askedToPersist = true);"""


def cut_off(page):
    """Pages still load, but no move gets through."""
    page.route("**/actions/", lambda route: route.abort())
    page.route_web_socket("**/ws/**", lambda socket: None)
    page.reload()
    return Table(page)


def unsaved(page):
    return page.locator(".unsaved")


def test_reopening_restores_the_board_the_undo_history_and_the_clock(sit):
    table = sit(moves=WIN[:30])
    table.type(WIN[30])
    table.page.reload()
    table = Table(table.page)
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"^(0:[3-5]|1:)"))
    for _ in range(31):
        table.page.keyboard.press("u")
    assert table.position() == START


def test_without_a_socket_moves_go_over_http(sit, stored):
    page = sit().page
    page.route_web_socket("**/ws/**", lambda socket: None)
    page.reload()
    with page.expect_response("**/actions/"):
        Table(page).type("1a")
    assert stored(Table(page))["line"] == ["1a"]


def test_an_unsaved_win_shows_so_survives_a_reload_and_counts_once(sit, stored, player):
    table = cut_off(sit(moves=WIN[:-2], service_workers="allow").page)
    table.type(*WIN[-2:])
    expect(table.page.get_by_role("dialog")).to_contain_text("Not saved yet")
    table.page.reload()
    assert Table(table.page).position().is_won
    expect(unsaved(table.page)).to_have_text("Not saved yet")
    assert stored(table)["status"] == "playing"

    # The app is closed, and opened again somewhere else.
    again = table.page.context.new_page()
    table.page.close()
    again.goto("/history")
    expect(again.get_by_text("Won in")).to_be_visible()
    again.reload()
    assert (player.read("me/stats/")["played"], player.read("me/stats/")["won"]) == (1, 1)


def test_a_win_that_storage_refuses_says_so_and_outlives_a_reload(sit, stored):
    page = sit(moves=WIN[:-1]).page
    page.add_init_script(FULL_STORAGE)
    table = cut_off(page)
    table.type(WIN[-1])
    expect(page.get_by_role("dialog")).to_contain_text("will not store your win")
    assert page.evaluate("askedToPersist")

    questions = []
    page.on("dialog", lambda dialog: questions.append(dialog.type) or dialog.accept())
    page.reload()
    assert (Table(page).position().is_won, questions) == (True, ["beforeunload"])
    page.unroute("**/actions/")
    wait_for(lambda: page.title() and stored(table)["status"] == "won")


def test_an_unsent_win_is_listed_as_won_at_sign_in(sit, player, embedded):
    player.act(player.deal("ms-2"), "1a")
    table = cut_off(sit(moves=WIN[:-1]).page)
    table.type(WIN[-1])
    expect(table.page.get_by_role("dialog")).to_contain_text("Not saved yet")
    table.page.goto("/accounts/login/")
    table.page.get_by_label("Name").fill(embedded.account().name)
    table.page.get_by_label("Password").fill(PASSWORD)
    table.press("Sign in")
    listed = table.page.get_by_role("dialog").get_by_role("listitem")
    expect(listed).to_contain_text(["Deal ms-1Won in", "Deal ms-21 move"])


@pytest.mark.parametrize("offline", [False, True])
def test_a_game_that_another_tab_leaves_says_so(sit, offline):
    table = sit(moves=WIN[:1])
    other = table.page.context.new_page()
    other.goto("/")
    expect(other.get_by_role("link", name="Resume deal")).to_be_visible()
    other.context.set_offline(offline)
    for name in ("Deal the cards", "Leave it"):
        button(other, name).click()
    expect(table.page.get_by_role("heading", name="You left this game")).to_be_visible()
    table.press("Resume")
    table.type(WIN[1])
    assert table.position() == START.after(parse_line(" ".join(WIN[:2])))


def test_a_second_tab_catches_up(sit, window, player):
    first = sit()
    second = Table(window(player, first.page.url))
    for table, other, move, card in [(first, second, "1a", "6S"), (second, first, "2b", "9C")]:
        table.type(move)
        expect(other.pile(move[1]).locator(f"[data-card='{card}']")).to_be_visible()
    assert first.position() == second.position() == START.after(parse_line("1a 2b"))


def test_tabs_share_settings_pause_redo_and_an_unsent_win(sit, stored):
    first = sit(moves=WIN[:-1], service_workers="allow")
    context = first.page.context
    context.route("**/actions/", lambda route: route.abort())
    context.route_web_socket("**/ws/**", lambda socket: None)
    first.page.reload()
    page = context.new_page()
    page.goto(first.page.url)
    first, second = Table(first.page), Table(page)

    first.press("Sound")
    first.press("Undo")
    first.press("Pause")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    page.reload()
    second.press("Resume")
    second.press("Redo")
    second.press("Menu")
    page.get_by_label("Show the timer").uncheck()
    second.press("Close")
    expect(first.page.get_by_role("timer")).to_have_count(0)
    expect(first.page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")

    first.type(WIN[-1])
    first.page.close()
    expect(page.get_by_role("dialog", name="You won!")).to_contain_text("Not saved yet")
    context.unroute("**/actions/")
    page.reload()
    wait_for(lambda: stored(second)["status"] == "won")


def test_moves_that_another_device_overtook_are_kept_as_practice(sit, player, stored):
    table = cut_off(sit().page)
    table.type("1a", "2b")
    table.press("Hint")
    expect(table.notice).to_contain_text("cannot be reached")
    player.act(stored(table), "3c")
    table.page.unroute("**/actions/")
    expect(table.notice).to_contain_text("Your unsent moves are in History, as practice.")
    assert table.position() == START.after(parse_line("3c"))
    assert stored(table)["line"] == ["3c"]
    table.page.locator("a.brand").click()
    table.page.get_by_role("link", name="Practice ms-1").click()
    table.page.wait_for_url("**/play/*")
    assert Table(table.page).position() == START.after(parse_line("1a 2b"))


def test_the_client_reconnects_to_a_server_that_was_killed(embedded, tmp_path, window):
    with embedded.copy(tmp_path) as site:
        player = site.visitor()
        game = player.deal()
        table = Table(window(player, f"/play/{game['id']}"))
        table.type(*WIN[:3])
        site.webs[0].stop()
        table.type(*WIN[3:6])
        expect(unsaved(table.page)).to_have_text("Not saved yet")
        site.webs[0].start()
        expect(unsaved(table.page)).to_be_empty()
        assert player.game(game)["line"] == WIN[:6]
        player.act(player.game(game), "restart")
        wait_for(lambda: table.position() == START, "the socket to come back")
