"""The climb, and the start screen that leads back to it."""

import re

import pytest
from playwright.sync_api import expect

from solver import solve
from tests.support.browsers import PHONE, Table

pytestmark = pytest.mark.browser


def test_someone_climbs_rests_resigns_and_meets_the_coach(embedded, window):
    player = embedded.account()
    page = window(player, "/", device=PHONE)
    page.get_by_role("link", name="The climb").click()
    page.get_by_role("button", name="Start climbing").click()
    table = Table(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("The climb, deal 1")
    expect(page.get_by_role("button", name=re.compile("Undo|Hint|Restart"))).to_have_count(0)
    player.win(embedded.backdate_start(player.game({"id": table.game_id})))
    expect(page.get_by_role("dialog", name="1 deal up!")).to_be_visible()
    table.press("Next deal")
    expect(page.get_by_role("heading", level=1)).to_have_text("The climb, deal 2")
    table.type(solve(table.position()).notation.split()[0])
    expect(page.locator(".score")).to_contain_text("1 move")
    position = table.position()
    table.press("Menu")
    page.get_by_role("link", name="Rest for now").click()
    expect(page.get_by_role("row").filter(has_text=player.name)).to_have_class("own")

    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("link", name="1 deal won, and deal 2 is waiting").click()
    table.press("Continue deal 2")
    assert Table(page).position() == position
    other_tab = window(player, "/climb")
    stale = other_tab.get_by_role("button", name="Continue deal 2")
    expect(stale).to_be_visible()
    other_tab.route("**/me/climbing/", lambda request: request.abort())  # It stays out of date.
    for button in ("Menu", "Resign", "Resign"):
        table.press(button)
    ending = page.get_by_role("dialog", name="The climb ends at 1")
    expect(ending.locator(".verdict")).not_to_be_empty()
    table.press("Review with the coach")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile(r"Climb deal \d+"))
    stale.click()
    expect(other_tab.get_by_role("button", name="Climb again")).to_be_visible()


def test_the_start_screen_is_one_request_and_follows_a_league_mate(embedded, window):
    player, mate = embedded.account(), embedded.account()
    league = player.ok("POST", "leagues/", {"name": "<b>Lodge</b>"})
    mate.ok("POST", f"invitations/{league['invite']}/")
    page = window(player, "/help")
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("/api/v1/")[2]))
    with page.expect_websocket():
        page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".mates-today")).to_have_count(0)
    for_every_page = ("", "me/", "me/pocket/", "inbox/unread/", "me/next-step/")
    assert {path for path in asked if path not in for_every_page} == {"me/glance/"}
    mate.win(embedded.backdate_start(mate.start_daily()))
    expect(page.locator(".mates-today li")).to_contain_text([mate.name])
    expect(page.locator(".mates-today strong")).to_contain_text("2:")


def test_a_first_visitor_can_deal_without_scrolling_on_a_phone_held_sideways(player, window):
    page = window(player, device={"viewport": {"width": 667, "height": 375}})
    expect(page.get_by_role("link", name="Learn to play")).to_be_in_viewport(ratio=1)
    deal = page.get_by_role("button", name="Deal the cards").bounding_box()
    assert deal["y"] + deal["height"] < page.get_by_role("navigation").bounding_box()["y"]
