import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, button, link
from tests.support.racing import Race

pytestmark = pytest.mark.browser


def test_a_weekly_tournament_is_shown_in_each_zone_then_a_lone_player_races(embedded, window):
    owner, mate = embedded.account(), embedded.account()
    league = owner.ok("POST", "leagues/", {"name": "Cabin"})
    mate.ok("POST", f"invitations/{league['invite']}/")
    page = window(owner, f"/leagues/{league['id']}", timezone_id="Asia/Tokyo", locale="en-GB")
    button(page, "Schedule one").click()
    page.get_by_label("Title").fill("<b>Cocoa</b>")
    page.get_by_label("Every week").check()
    page.locator("[type=datetime-local]").fill(f"{datetime.now(UTC) + timedelta(days=3):%F}T19:30")
    button(page, "Schedule").click()
    expect(page.get_by_role("link", name="<b>Cocoa</b>")).to_contain_text(
        re.compile("weekly.*19:30")
    )

    phone = window(mate, device=PHONE, timezone_id="Pacific/Honolulu", locale="en-GB")
    expect(phone.get_by_role("link", name="<b>Cocoa</b>")).to_contain_text(re.compile(r"\b0?0:30"))
    phone.get_by_role("link", name="<b>Cocoa</b>").click()
    button(phone, "Join the tournament").click()
    expect(phone.get_by_text("You are in.")).to_be_visible()
    signed_out = window(embedded.visitor(), phone.url, device=PHONE)
    link(signed_out, "Sign in").last.click()
    signed_out.wait_for_url(re.compile("/accounts/login/.*next=%2Fraces"))
    button(page, "Add to calendar").click()
    feed = link(page, "Open in my calendar").get_attribute("href").replace("webcal:", "http:")
    assert embedded.visitor().get(feed).text.count("SUMMARY:<b>Cocoa</b>") == 4
    button(page, "Close").click()
    button(page, "Change <b>Cocoa</b>").click()
    page.get_by_label("Minutes in all").fill("25")
    page.get_by_label("Change all its weeks").check()
    button(page, "Save").click()
    expect(phone.get_by_role("list", name="Settings")).to_contain_text("25 minutes")
    page.get_by_text("Later weeks").click()
    later = page.locator("details li")
    expect(later).to_contain_text(["25 minutes"] * 3)
    second = later.first.get_by_role("link").get_attribute("href")
    button(later.first, "Cancel <b>Cocoa</b>").click()
    button(page, "Cancel it").click()
    expect(page.locator(f"a[href='{second}']")).to_have_count(0)
    button(page, "Cancel <b>Cocoa</b>").first.click()
    page.get_by_label("And all its other weeks").check()
    button(page, "Cancel it").click()
    expect(page.get_by_text("Race your league at a set time")).to_be_visible()
    expect(phone.get_by_role("alert")).to_contain_text("This race was cancelled")

    link(phone, "Other races").click()
    button(phone, "Race now").click()
    button(phone, "Gentle").click()
    button(phone, "Race computers").click()
    phone.wait_for_url("**/races/*")
    (race,) = mate.read("races/")["results"]
    assert phone.url.endswith(race["id"])
    assert mate.read(f"races/{race['id']}/")["rated"] is False

    phone.goto("/races")
    Race.named(race["id"], mate).began_ago(embedded)
    button(phone, "Race now").click()
    expect(phone.get_by_text("You have not finished your last race")).to_be_visible()
    button(phone, "Resign it and race again").click()
    expect(phone.get_by_text("Looking for a rival")).to_be_visible()


def test_a_leagues_owner_can_start_a_rematch_that_a_member_hosts(embedded, window):
    owner, mate = embedded.account(), embedded.account()
    league = owner.ok("POST", "leagues/", {"name": "Cabin"})
    mate.ok("POST", f"invitations/{league['invite']}/")
    race = Race(owner, mate, league=league["id"])
    race.send(owner, "leave")  # The mate becomes the host, and stays so in a rematch.
    race.send(owner, "join")
    race.send(mate, "start")
    race.began_ago(embedded)
    for player, game in [(each, race.game(each)) for each in (owner, mate)]:
        player.resign(game)
    rematch = Race.named(race.send(mate, "rematch")["id"], mate)

    page = window(owner, f"/races/{rematch.id}", device=PHONE)
    expect(page.get_by_text(f"when you or {mate.name} start the race")).to_be_visible()
    button(page, "Start the race").click()
    expect(button(page, "Start the race")).to_have_count(0)
    assert rematch.read()["starts_at"] is not None
