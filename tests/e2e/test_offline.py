"""After one visit the game opens, deals and plays with its server stopped."""

import contextlib
import gzip
import json
import re
import signal

import pytest
from playwright.sync_api import expect

from game import Deal, parse_line
from solver import solve
from tests.support.browsers import Table
from tests.support.clock import seconds_ahead
from tests.support.processes import wait_for
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser

WIN = solve(Deal.parse("ms-1").layout().settled()).notation.split()

LOADED = "() => performance.getEntriesByType('resource').map((entry) => entry.name)"
IS_READY = "() => Boolean(navigator.serviceWorker.controller && localStorage.pocket)"
IS_IN_CHARGE = """(name) => {
  const { scriptURL, state } = navigator.serviceWorker.controller;
  return scriptURL.includes(name) && state === "activated";
}"""
SLOW_LIST = """
  const quick = fetch;
  window.lists = 0;
  window.fetch = async (request, options) => {
    if (request.url.includes("/me/glance/")) {
      lists++;
      await new Promise((resolve) => setTimeout(resolve, 4100));
    }
    return quick(request, options);
  };"""
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const answers = (await Promise.all(all.map((cache) => cache.matchAll()))).flat();
  return Promise.all(answers.map(async (each) => [new URL(each.url).pathname, await each.text()]));
}"""


@pytest.fixture(scope="module")
def site(embedded, tmp_path_factory):
    with embedded.copy(tmp_path_factory.mktemp("offline")) as copy:
        yield copy


@pytest.fixture
def visit(window):
    def once(player):
        page = window(player, service_workers="allow")
        # With no server, a game is dated by the device, which must keep the test's time.
        ahead = f"Date.now = ((now) => () => now() + {round(1000 * seconds_ahead())})(Date.now)"
        page.context.add_init_script(ahead)
        wait_for(lambda: page.evaluate(IS_READY), "the worker and the pocket")
        return page

    return once


@contextlib.contextmanager
def stopped(site):
    site.webs[0].stop()
    try:
        yield
    finally:
        site.webs[0].start()


@contextlib.contextmanager
def hanging(site):
    """Connections are accepted, and nothing is answered."""
    site.webs[0].child.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        site.webs[0].child.send_signal(signal.SIGCONT)


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()


def play(page, deal, *moves):
    page.goto(f"/deal/{deal}")
    table = Table(page)
    table.type(*moves)
    return table


def history(player):
    games = reversed(player.read("games/")["results"])
    return [(game["deal"], game["status"], game["moves"]) for game in games]


def sign_in(page, name):
    page.goto("/accounts/login/")
    page.locator("[name=login]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    press(page, "Sign in")


def test_the_first_deal_takes_at_most_100_kb_of_gzipped_js_and_css(window, player):
    page = window(player)
    press(page, "Deal the cards")
    Table(page)
    code = {url for url in page.evaluate(LOADED) if url.endswith((".js", ".css"))}
    size = sum(len(gzip.compress(player.get(url).content)) for url in code)
    print(f"{size / 1000:.0f} KB")
    assert 20_000 < size <= 100_000, "Move what the first deal does not need to app/lazyPages.ts."


def test_games_played_with_no_server_arrive_once_and_in_order(site, visit):
    player = site.account()
    player.act(player.deal("ms-1"), *WIN[:-2])
    page = visit(player)
    resume = page.get_by_role("link", name=re.compile("Resume deal"))
    expect(resume).to_be_visible()

    with stopped(site):
        page.reload()
        expect(page.get_by_text("The daily needs a connection")).to_be_visible()
        expect(page.get_by_role("link", name=f"Account: {player.name}")).to_be_visible()
        resume.click()
        table = Table(page)
        press(page, "Hint")
        expect(table.notice).to_contain_text("needs a connection")
        table.type(*WIN[-2:])
        expect(page.get_by_role("dialog", name="You won!")).to_contain_text("Not saved yet")
        page.keyboard.press("F2")
        expect(page).to_have_title(re.compile(r"Deal \d+"))
        random = page.title().split()[1]

        page.goto("/deal/0")
        expect(page.get_by_role("alert")).to_contain_text("deals run from 1 to")
        table = play(page, "42", "1a")
        page.reload()
        assert Table(page).position() == Deal(42).layout().settled().after(parse_line("1a"))
        press(page, "Menu", "Coach")
        expect(page.get_by_role("alert")).to_contain_text("needs a connection")
        page.get_by_role("link", name="Back to the cabin").click()

        page.get_by_label("Only winnable deals").check()
        page.get_by_text("Expert", exact=True).click()
        press(page, "Deal the cards")
        expect(page.get_by_role("dialog", name="Leave deal 42?")).to_contain_text("any win streak")
        press(page, "Leave it")
        table = Table(page)
        table.type("1a")
        expect(page.locator(".unsaved")).not_to_be_empty()
        other = page.context.new_page()
        other.goto("/")
        expect(other.get_by_text("You are offline")).to_be_visible()

    page.evaluate("dispatchEvent(new Event('online'))")
    other.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".unsaved")).to_be_empty()
    expect(other.get_by_text("You are offline")).to_have_count(0)
    wait_for(lambda: [moves for *_, moves in history(player)[3:]] == [1], "the last game's move")
    last = player.game({"id": table.game_id})
    assert history(player) == [
        ("ms-1", "won", len(WIN)),
        (random, "playing", 0),
        ("42", "abandoned", 1),
        (last["deal"], "playing", 1),
    ]
    statistics = player.read("me/stats/")
    assert (last["level"], statistics["best_streak"], statistics["current_streak"]) == (
        "expert",
        1,
        0,
    )
    player.act(last, "undo")
    wait_for(lambda: not any(table.position().cells), "the table's socket")


def test_games_wait_for_their_own_player_and_signing_out_leaves_nothing(site, visit):
    player = site.account()
    daily = player.act(player.start_daily(), "1a")
    reserved = site.sql("SELECT deal_id FROM daily_day ORDER BY date DESC")[0][0]
    page = visit(player)
    page.get_by_role("link", name="Continue today’s deal").click()
    Table(page)

    def assert_nothing_private():
        stored, cached = page.evaluate("JSON.stringify(localStorage)"), page.evaluate(CACHED)
        assert all(re.match("/static/|/offline.html", path) for path, _ in cached)
        assert not any(each in stored + json.dumps(cached) for each in (player.name, daily["id"]))

    with stopped(site):
        page.goto("/")
        expect(page.get_by_role("link", name="Continue today’s deal")).to_be_visible()
        play(page, reserved)
        play(page, "ms-1", "1a")
        page.goto("/accounts/login/")
        expect(page.get_by_role("alert")).to_contain_text("needs a connection")
        for path in ("/admin/", "/api/v1/me/"):
            with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
                page.context.new_page().goto(path)
        page.context.clear_cookies()  # The sign-in has run out.
    page.goto("/")
    expect(page.get_by_text("to save 2 games")).to_be_visible()
    assert_nothing_private()

    with hanging(site):
        play(page, "ms-2", "2b")
        page.goto("about:blank")
    sign_in(page, player.name)
    question = page.get_by_role("dialog", name="Were these your games?")
    expect(question).to_contain_text("Deal ms-2")
    expect(page.get_by_text(f"Deal {reserved}, played offline, could not be")).to_be_visible()
    assert history(player)[1:] == [("ms-1", "playing", 1)]
    with page.expect_navigation():
        press(page, "Add them")
    press(page, "Discard")
    expect(page.get_by_text("could not be saved")).to_have_count(0)
    assert history(player)[1:] == [("ms-1", "playing", 1), ("ms-2", "playing", 1)]

    page.goto(f"/play/{daily['id']}")
    Table(page)
    page.goto("/accounts/logout/?next=/accounts/login/")
    press(page, "Sign out")
    page.wait_for_url("**/accounts/login/")
    assert_nothing_private()


def test_another_tab_keeps_nothing_of_an_account_that_signs_out_slowly(site, window):
    player = site.account()
    player.act(player.deal("ms-1"), "1a")
    home = window(player)
    resume = home.get_by_role("link", name=re.compile("Resume deal"))
    expect(resume).to_be_visible()
    page = home.context.new_page()
    page.goto("/accounts/logout/?next=/accounts/login/")
    page.route("**/logout/", lambda route: home.wait_for_timeout(500) or route.continue_())
    press(page, "Sign out")
    expect(home.get_by_role("link", name="Sign in")).to_be_visible()
    expect(home.get_by_role("link", name="Play today’s deal")).to_be_visible()
    expect(resume).to_have_count(0)
    assert player.name not in home.evaluate("JSON.stringify(localStorage)")


def test_a_slow_server_is_given_up_on_once_and_then_waited_for(window, player):
    player.act(player.deal("ms-1"), "1a")
    page = window(player, "/help")
    page.add_init_script(SLOW_LIST)
    page.reload()
    page.locator("a.brand").click()
    expect(page.get_by_role("link", name=re.compile("Resume deal"))).to_be_visible()
    expect(page.get_by_text("You are offline")).to_have_count(0)
    assert page.evaluate("lists") == 2


def test_the_table_shows_the_streak_that_games_played_offline_made(window, player):
    game = player.act(player.deal("ms-1"), *WIN[:-1])
    page = window(player, f"/play/{game['id']}")
    page.context.route_web_socket("**/ws/**", lambda socket: None)
    page.reload()
    table = Table(page)
    page.context.set_offline(True)
    table.type(WIN[-1])
    press(page, "New deal")
    expect(page).to_have_title(re.compile(r"Deal \d+"))
    with page.expect_response("**/me/stats/*") as figures:
        page.context.set_offline(False)
    assert figures.value.json()["current_streak"] == 1


def test_a_page_whose_files_a_release_has_replaced_loads_that_release(window, player):
    page = window(player)
    page.route("**/lazyPages*.js", lambda route: route.fulfill(status=404), times=1)
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", name="History")).to_be_visible()


def test_a_new_release_replaces_the_cached_one_and_a_proxys_error_loses_no_game(site, visit):
    player = site.visitor()
    game = player.deal("ms-1")
    page = visit(player)
    context, script = page.context, player.get("/service-worker.js").text
    first = page.evaluate("caches.keys()")
    context.route("**/api/**", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    table = play(page, "ms-3", "1a")
    position = table.position()

    # The browser's own check for a new worker cannot be intercepted, so each has a new address.
    for name in ("second", "third"):
        body = script.replace(first[0], name)
        context.route(
            f"**/{name}.js",
            lambda route, _, body=body: route.fulfill(body=body, content_type="text/javascript"),
        )
        page.evaluate(f"navigator.serviceWorker.register('/{name}.js').then(() => null)")
        # Chromium can leave a worker waiting if it comes while the last is still being activated.
        wait_for(lambda name=name: page.evaluate(IS_IN_CHARGE, name), f"the {name} worker")
    wait_for(lambda: page.evaluate("caches.keys()") == ["second", "third"], "the first to go")

    context.route("**/play/*", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    page.reload()
    assert Table(page).position() == position
    context.unroute("**/api/**")
    expect(page.locator(".unsaved")).to_be_empty()
    assert history(player) == [(game["deal"], "playing", 0), ("ms-3", "playing", 1)]


def test_an_open_page_deals_offline_without_what_plain_http_lacks(window, player):
    page = window(player)
    page.add_init_script(
        "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks;"
        "delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID"
    )
    page.reload()
    page.context.set_offline(True)
    press(page, "Deal the cards")
    table = Table(page)
    table.type("1a")
    position = table.position()
    page.context.set_offline(False)
    saved = "async () => (await (await fetch('/api/v1/games/?moved=true')).json()).results"
    (game,) = wait_for(lambda: page.evaluate(saved), "the game to arrive")
    assert game["position"] == position.to_json()


def test_a_winnable_deal_with_no_cells_is_dealt_with_no_server(site, visit):
    site.wait_until_idle()
    player = site.account()
    player.ok("PATCH", "me/", {"preferences": {"winnable": True, "level": "easy", "cells": 0}})
    page = visit(player)
    with stopped(site):
        page.reload()
        press(page, "Deal the cards")
        table = Table(page)
        position = table.position()
        table.type(*solve(position).notation.split())
        expect(page.get_by_role("dialog", name="You won!")).to_contain_text("Not saved yet")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Your first win with no cells")).to_be_visible()
    assert (position.cells, player.read("me/stats/")["played"]) == ((), 0)
