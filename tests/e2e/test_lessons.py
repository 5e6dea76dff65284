"""A beginner's way through the lessons. `frontend/tests/lessons.test.ts` proves the exercises."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import SHORT_PHONE, Table, violations
from tests.support.processes import wait_for
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser


def tap(table, *cards):
    for card in cards:
        table.page.touchscreen.tap(*table.point(table.card(card)))


def test_a_first_visit_is_offered_a_lesson_whose_progress_follows_a_sign_up(window, player):
    page = window(player, device=SHORT_PHONE)
    offer = page.get_by_role("link", name="New to FreeCell?")
    offer.tap()
    table, answer = Table(page, cards=8), page.get_by_role("status")
    table.drag_between(table.point(table.card("6H")), table.point(table.card("7D")))
    expect(answer).to_have_text("Only a black 6 goes on the 7 of diamonds.")
    table.type("2a")
    expect(answer).to_contain_text("No cell was needed: the 6 of hearts fits on the 7 of spades.")
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(answer).to_have_text("Your move.")
    tap(table, "6H", "7S")
    expect(answer).to_contain_text("Well done.")
    expect(page.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 553})
    caption = page.get_by_text("Move 10, or 5 to empty column")
    wait_for(lambda: page.locator(".tray.cells").bounding_box()["width"] < 160)
    assert caption.bounding_box()["height"] < 16

    page.goto("/learn")
    expect(
        page.get_by_role("link", name="Building down Red").get_by_label("1 of 3")
    ).to_be_visible()
    assert violations(page) == []
    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    name = fresh_name()
    page.locator("[name=username]").fill(name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    table.press("Sign up")
    page.wait_for_url("**/learn")
    player.sign_in(name, PASSWORD)
    wait_for(lambda: player.read("me/")["lessons"] == {"building": 1})

    page.goto("/accounts/logout/")
    table.press("Sign out")
    page.wait_for_url(lambda url: "logout" not in url)
    page.goto("/learn")
    expect(page.get_by_role("link", name="Start the first lesson")).to_be_visible()


def test_the_offer_is_made_once(window, player):
    page = window(player)
    offer = page.get_by_role("link", name="New to FreeCell?")
    expect(offer).to_be_visible()
    page.wait_for_function("() => localStorage['offered:lessons']")
    page.reload()
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()
    expect(offer).to_have_count(0)


def test_a_guests_progress_reaches_their_download_and_goes_with_their_games(window, player):
    page = window(player, "/learn/building")
    table = Table(page, cards=8)
    table.type("26")
    expect(page.get_by_role("status")).to_contain_text("Well done.")
    page.goto("/")
    table.press("Deal the cards")
    page.get_by_role("link", name="Snowberry: the start screen").click()
    page.locator('a[href="/profile"]').click()
    wait_for(lambda: page.request.get("/api/v1/me/").json()["lessons"] == {"building": 1})

    table.press("Delete my games")
    table.press("Delete for good")
    expect(page.get_by_role("heading", name="All gone")).to_be_visible()
    page.goto("/learn")
    expect(page.get_by_role("link", name="Start the first lesson")).to_be_visible()


def test_the_last_lesson_is_done_offline_merges_with_another_device_and_leads_on(embedded, window):
    player = embedded.account()
    player.ok("PATCH", "me/", {"lessons": {"planning": 2}})
    page = window(player, "/learn/planning")
    table, answer = Table(page), page.get_by_role("status")
    page.context.set_offline(True)
    table.type("5a", "56")
    page.keyboard.press("h")
    expect(answer).to_have_text("Move the run of 3 from the 6 of clubs onto the 7 of hearts.")
    table.type("65")
    expect(page.get_by_role("button", name="Finish")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You are ready to play")).to_be_visible()

    player.ok("PATCH", "me/", {"lessons": {"cells": 3}})
    page.context.set_offline(False)
    expect(page.get_by_label("3 of 3 done")).to_have_count(2)
    assert player.read("me/")["lessons"] == {"cells": 3, "planning": 3}
    table.press("An easy deal")
    page.wait_for_url("**/play/*")
    assert player.game({"id": Table(page).game_id})["level"] == "easy"
