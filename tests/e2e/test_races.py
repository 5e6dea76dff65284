import re
from datetime import UTC, datetime, timedelta
from uuid import UUID

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE, Table, button, link, violations
from tests.support.racing import Race
from tests.support.visitors import winning_line

pytestmark = pytest.mark.browser

MARKUP = "<b>Birch</b>"
STATUS_LINE_AND_LANES = (".status-line", ".status-line .race-lanes")


def heading(page):
    return page.get_by_role("heading", level=1)


def lane(page, name):
    return page.get_by_role("list", name="Standings").get_by_role("listitem").filter(has_text=name)


def race_on(page):
    return "races/{}/".format(re.search(r"/races/([\w-]+)", page.url)[1])


def choose(page, *names):
    for name in names:
        button(page, name).last.click()


def hide(page, is_hidden):
    """As when another tab comes to the front."""
    script = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(script, is_hidden)


def resign(page):
    choose(page, "Menu", "Resign")
    page.get_by_role("dialog", name="Resign this deal?").get_by_text("Resign", exact=True).click()


def play_all_but_the_last_move(site, player, page):
    """As if on a second device. Gives that move, once the page has caught up."""
    game = site.backdate_start(player.read(race_on(page))["game"])
    *moves, last = winning_line(game)
    player.act(game, *moves)
    expect(page.locator(".score span")).to_have_text(f"{len(moves)} moves")
    return last


def stored_time(moment):
    return f"'{moment:%Y-%m-%d %H:%M:%S.%f}'"


def test_three_browsers_race_from_the_lobby_to_the_rematch(embedded, window):
    ann, cat = embedded.account(), embedded.account()
    host = window(ann, "/races", device=DESKTOP)

    def send_as_a_guest_and_lose_the_answer(route):
        embedded.visitor().ok("POST", "races/", route.request.post_data_json)
        route.abort()

    # Its id then belongs to somebody else, as after a first visit whose cookie never came.
    host.route("**/api/v1/races/", send_as_a_guest_and_lose_the_answer, times=1)
    choose(host, "Race with friends")
    expect(host.get_by_role("alert")).to_contain_text("needs a connection")
    choose(host, "Race with friends", "Settings")
    host.get_by_label("Title").fill("Friday")
    host.get_by_label("Deals").fill("2")
    choose(host, "Save")
    expect(heading(host)).to_have_text("Friday")
    assert host.get_by_alt_text("QR code").evaluate("(code) => code.decode().then(() => true)")

    guest = window(embedded.visitor(), host.url, device=PHONE)
    guest.get_by_label("Your nickname").fill(MARKUP)
    choose(guest, "Join the race")
    third = window(cat, host.url)
    choose(third, "Join the race")
    expect(third.get_by_text("You are in")).to_be_focused()
    choose(host, f"Options for {cat.name}", "3", "Close")
    expect(guest.locator(".entrants li")).to_contain_text([ann.name, MARKUP, "3 cells"])
    expect(guest.get_by_role("list", name="Settings")).to_contain_text(
        re.compile("2 deals.*Unrated")
    )
    assert violations(guest) == []

    with third.expect_websocket():
        hide(third, True)
    choose(host, "Start the race")
    expect(third).to_have_title("Your race is starting!")
    hide(third, False)
    tables = [Table(page) for page in (host, guest, third)]
    expect(lane(guest, ann.name)).to_be_visible()
    expect(button(guest, "One tap")).to_have_count(0)
    assert len({table.position().columns for table in tables}) == 1
    assert [len(table.position().cells) for table in tables] == [4, 4, 3]

    last = play_all_but_the_last_move(embedded, ann, host)
    tables[0].type(last)
    expect(heading(host)).to_have_text("Deal 2 of 2")
    expect(lane(guest, ann.name)).to_contain_text("1 won")
    room, lanes = (guest.locator(name).first.bounding_box() for name in STATUS_LINE_AND_LANES)
    assert lanes["height"] <= room["height"]
    assert violations(guest) == []

    # A move made without a connection outlasts a reload.
    guest.context.set_offline(True)
    tables[1].tap("1a")
    expect(guest.locator(".score span")).to_have_text("1 move")
    position = tables[1].position()
    guest.context.set_offline(False)
    guest.reload()
    expect(guest.locator(".score span")).to_have_text("1 move")
    assert Table(guest).position() == position

    resign(guest)
    expect(heading(guest)).to_have_text("Deal 2 of 2")
    expect(guest.get_by_role("status").filter(has_text="2 of 2")).to_contain_text("dealt")
    resign(guest)
    expect(guest.get_by_text("Waiting for the others")).to_be_visible()
    choose(third, "Menu", "Leave the race", "Leave")
    expect(lane(guest, cat.name)).to_contain_text("done, 0 won")
    tables[0].type(play_all_but_the_last_move(embedded, ann, host))
    expect(heading(host)).to_have_text("You win!")
    for page in (guest, third):
        expect(heading(page)).to_have_text(f"{ann.name} wins")
    assert violations(guest) == []

    link(guest, "Side by side").click()
    own, theirs = (guest.get_by_role("region", name=name) for name in ("You", ann.name))
    expect(theirs).to_contain_text(re.compile(r"The start\d+ moves to go"))
    guest.get_by_role("slider").press("End")
    expect(own).to_contain_text("Move 1")
    expect(theirs).to_contain_text("won in")
    assert violations(guest) == []
    link(guest, "Results").click()
    expect(button(guest, "Rematch")).to_be_visible()

    choose(third, "Rematch")
    expect(host.get_by_text("The rematch is waiting for you")).to_be_visible()
    expect(guest.get_by_text("You are in the rematch")).to_be_visible()
    for page in (host, guest):
        expect(page.get_by_role("list", name="Podium")).to_be_visible()
        link(page, "To the rematch").click()
    for page in (host, guest, third):
        expect(heading(page)).to_have_text("Friday, race 2")
    expect(guest.locator(".evening tbody tr").first).to_have_text(f"1{ann.name}12")
    choose(host, f"Options for {MARKUP}", "Remove from the race", "Remove")
    expect(guest.get_by_text("The host has removed you")).to_be_visible()
    choose(host, "Leave", "Leave")
    expect(third.get_by_text("You are now the host")).to_be_visible()
    expect(button(third, "Start alone")).to_be_visible()

    host.goto("/history/races")
    host.get_by_role("link", name="1st of 3").first.click()
    expect(heading(host)).to_have_text("You win!")


def test_a_set_start_is_local_can_be_joined_late_and_runs_out_on_a_television(embedded, window):
    host, late = embedded.account(), embedded.account()
    start = (datetime.now(UTC) + timedelta(days=3)).replace(hour=10, minute=0, second=0)
    race = host.ok("POST", "races/", {"deals": 1, "minutes": 60, "starts_at": start.isoformat()})
    address, key = f"/races/{race['id']}", f"'{UUID(race['id']).hex}'"
    page = window(late, address, device=PHONE, timezone_id="Asia/Kolkata", locale="en-GB")
    expect(page.locator(".set-start")).to_contain_text(
        re.compile(rf"{start.day} {start:%B}.*15:30")
    )

    began = stored_time(datetime.now(UTC) - timedelta(minutes=1))
    embedded.sql(f"UPDATE races_race SET starts_at = {began} WHERE id = {key}")
    television = window(embedded.visitor(), f"{address}/watch", device=DESKTOP)
    page.reload()
    choose(page, "Join late")
    Table(page)
    expect(lane(television, host.name)).to_contain_text("not here yet")
    expect(lane(television, late.name)).to_contain_text("home")
    assert violations(television) == []

    ended = stored_time(datetime.now(UTC) - timedelta(seconds=30))
    game = UUID(late.read(race_on(page))["game"]["id"]).hex
    embedded.sql(f"UPDATE play_game SET ends_at = {ended} WHERE id = '{game}'")
    embedded.sql(f"UPDATE races_race SET ends_at = {ended} WHERE id = {key}")
    host.read(race_on(page))  # Reading ends it, and tells the pages.
    expect(page.get_by_role("list", name="Podium")).to_contain_text(late.name)
    expect(television.get_by_role("list", name="Podium")).to_contain_text(late.name)
    choose(page, "Rematch")
    expect(heading(television)).to_have_text("Race 2 of the evening")
    expect(television.get_by_text("Scan to join")).to_be_visible()

    # Whoever is looking back when the rematch starts is fetched.
    expect(button(page, "Start alone")).to_be_visible()
    rematch = race_on(page)
    page.go_back()
    expect(link(page, "To the rematch")).to_be_visible()
    late.ok("POST", f"{rematch}start/")
    expect(heading(page)).to_have_text("Race 2 of the evening")
    page.go_back()
    expect(page.get_by_text("The rematch has started")).to_be_visible()
    assert page.url.endswith(address)


def test_a_guest_stops_waiting_for_a_host_who_never_came(embedded, window):
    host, guest = embedded.account(), embedded.visitor()
    race = Race(host, starts_at=(datetime.now(UTC) + timedelta(minutes=1)).isoformat())
    race.send(guest, "join", nickname="Birch")
    race.began_ago(embedded, minutes=3)
    race.resign(guest)
    page = window(guest, f"/races/{race.id}", device=PHONE)
    choose(page, "Stop waiting")
    expect(page.get_by_role("list", name="Podium")).to_contain_text(re.compile("Birch.*guest"))


def test_a_guest_with_a_wrong_clock_hosts_more_players_than_a_frame_holds(embedded, window):
    host = embedded.visitor()
    race = host.ok("POST", "races/", {"deals": 1, "minutes": 60, "level": "easy"})
    path, key = f"races/{race['id']}/", f"'{UUID(race['id']).hex}'"
    for number in range(21):
        with embedded.visitor() as rival:
            last = rival.ok("POST", f"{path}join/", {"nickname": f"Rival {number}"})["you"]
    handicap = f"{path}players/{last['id']}/"
    host.ok("PATCH", handicap, {"cells": 3})
    page = window(host, "about:blank", device=PHONE)
    page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    page.goto(f"/races/{race['id']}")

    expect(page.locator(".entrants li").first).to_contain_text("You")
    page.get_by_label("Your nickname").fill("Birch")
    choose(page, "Settings")
    page.get_by_text("Start at a set time").click()
    choose(page, "Save")
    expect(page.locator(".set-start")).to_contain_text(re.compile(r"Starts in \d+:\d\d"))
    expect(page.locator(".entrants li").first).to_contain_text("Birch")
    assert host.ok("PATCH", handicap, {"cells": 4})["level"] == "easy"

    now = stored_time(datetime.now(UTC))
    embedded.sql(f"UPDATE races_race SET starts_at = {now}, scheduled = false WHERE id = {key}")
    page.reload()
    resign(page)
    choose(page, "Do not wait for Rival 20", "Remove")
    expect(page.locator(".field-note")).to_contain_text("Showing 20 of 21")
