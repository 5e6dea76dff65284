"""What a browser keeps for a guest and for an account, and a browser that keeps nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browsers import Table, button, chromium_path
from tests.support.processes import wait_for
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser

LESSONS = {"account": None, "done": {"building": 1}}
BLOCK_COOKIES = {"profile": {"default_content_setting_values": {"cookies": 2}}}


def enter(page, form, name):
    page.goto(f"/accounts/{form}/?next=/profile")
    page.get_by_label("Name").fill(name)
    page.locator("[type=password]").fill(PASSWORD)
    page.locator("[type=submit]").click()


def test_a_guests_settings_go_to_their_new_account_and_to_no_other(embedded, window, player):
    account = embedded.account()
    account.ok("PATCH", "me/", {"preferences": {"fourColours": True}})
    player.deal()
    page = window(player, "/profile")
    large, colours = page.get_by_label("Large-print"), page.get_by_label("Four-colour")
    large.check()
    page.evaluate("(done) => localStorage.setItem('lessons', done)", json.dumps(LESSONS))

    enter(page, "login", account.name)
    button(page, "Not mine").click()
    expect(colours).to_be_checked()
    expect(large).not_to_be_checked()
    page.goto("/accounts/logout/?next=/profile")
    button(page, "Sign out").click()
    expect(large).to_be_checked()
    expect(colours).not_to_be_checked()

    name = fresh_name()
    enter(page, "signup", name)
    expect(large).to_be_checked()
    elsewhere = embedded.visitor().sign_in(name)
    wait_for(lambda: page.title() and elsewhere.read("me/")["preferences"] == {"largePrint": True})
    untouched = account.read("me/")
    assert (untouched["preferences"], untouched["lessons"]) == ({"fourColours": True}, {})


def test_news_of_a_guests_practice_game_goes_with_not_mine(embedded, sit, player, stored):
    table = sit()
    page = table.page
    page.route_web_socket("**/ws/**", lambda socket: None)
    page.route("**/actions/", lambda route: route.abort())
    page.reload()
    Table(page).type("1a")
    player.act(stored(table), "3c")
    page.goto("/")
    page.unroute("**/actions/")
    page.reload()
    news = page.get_by_text("They are in History")
    expect(news).to_be_visible()
    enter(page, "login", embedded.account().name)
    button(page, "Not mine").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.goto("/")
    expect(button(page, "Deal the cards")).to_be_visible()
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('practice:'))")
    expect(news).to_be_hidden()


def test_blocked_cookies_are_named_with_what_needs_them(driver, embedded, tmp_path):
    # Only the whole Chromium has the setting, which also refuses storage, locks and workers.
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(BLOCK_COOKIES))
    options = {"executable_path": chromium_path(), "base_url": embedded.url}
    options["args"] = ["--disable-background-networking", "--disable-component-update"]
    with driver.chromium.launch_persistent_context(
        tmp_path, reduced_motion="reduce", **options
    ) as context:
        faults, page = [], context.new_page()
        context.on("weberror", lambda error: faults.append(error.error))
        page.goto("/")
        button(page, "Deal the cards").click()
        expect(page.get_by_role("alert")).to_contain_text("Cookies are blocked")
        page.goto("/accounts/login/")
        expect(page.get_by_role("alert")).to_contain_text("Cookies are blocked")
        enter(page, "signup", fresh_name())
        expect(page.get_by_role("heading", name="Cookies are blocked")).to_be_visible()
    assert faults == []
