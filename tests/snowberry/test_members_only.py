"""A site for members gives a stranger nothing but the way in, and a visitor one race."""

import re

import pytest

from snowberry.club import strangers
from snowberry.players.actions import change_player
from snowberry.players.models import Player
from tests.support.racing import Race
from tests.support.routes import address_of, every_route
from tests.support.visitors import PASSWORD


@pytest.fixture
def private(configure):
    configure(members_only=True)


def every_address():
    return [(pattern.name, address_of(route)) for route, pattern in every_route()]


def test_a_stranger_reaches_only_the_listed_pages_of_all_that_the_site_has(
    guest, visitor, configure
):
    guest.deal()
    configure(members_only=True)
    addresses, reached = every_address(), set()
    for browser in (guest, visitor()):
        for name, address in addresses:
            for answer in (browser.get(address), browser.api("POST", f"http://localhost{address}")):
                to_sign_in = answer.headers.get("location") == f"/accounts/login/?next={address}"
                if not (to_sign_in or '"members_only": true' in answer.text):
                    reached.add(name or address)
    assert len(addresses) > 250
    assert reached == strangers.OPEN_PAGES
    assert Player.objects.count() == 1


def test_the_listed_pages_name_no_member(owner, admin, guest, private):
    for name, address in every_address():
        if name in strangers.OPEN_PAGES:
            text = guest.get(address).text
            assert not re.search("owner|keeper|VCALENDAR", text), address
    assert "Disallow: /\n" in guest.get("/robots.txt").text
    assert "/accounts/signup/" not in guest.get("/accounts/login/").text


def test_a_member_signs_in_as_a_program_does_and_is_out_once_suspended(owner, private, visitor):
    member = visitor().sign_in("owner")
    assert member.get("/players/owner").status_code == 200
    change_player(Player.objects.get(), is_active=False)
    assert member.refused("GET", "players/owner/") == (403, "signed_out")


def test_nobody_signs_up_without_an_invitation(guest, private):
    guest.form("/accounts/signup/", username="stranger", password1=PASSWORD)
    assert not Player.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_socket_that_asks_nobody_who_they_are_still_ends_with_the_sign_in(
    owner, stranger, private, watch, win_daily
):
    board = watch(stranger, "daily/today/")
    board.comes_to(type="leaderboard")
    stranger.sign_out()
    board.send('{"type": "ping"}')
    board.comes_to(type="pong")  # It tells nothing, so it is worth no reading of the sign-in.
    win_daily(owner)
    board.comes_to(closed=4401)


def test_a_members_calendar_addresses_work_with_no_cookie_until_they_go(owner, guest, private):
    league = owner.found_league()
    lists = ("tournaments/", f"leagues/{league['id']}/tournaments/")
    feeds = [owner.read(each)["calendar"] for each in lists]
    assert ["VCALENDAR" in guest.get(feed).text for feed in feeds] == [True, True]
    assert [guest.get(f"{feed}x").status_code for feed in feeds] == [403, 404]
    owner.ok("POST", "me/deletion/", {"by_sign_in": True})
    assert [guest.get(feed).status_code for feed in feeds] == [403, 404]


@pytest.fixture
def race(owner, private):
    return Race(owner, visitors=True)


def test_a_visitor_plays_that_race_and_nothing_else(race, owner, guest, clock):
    closed, own_game = Race(owner), owner.deal()
    assert guest.get(f"/races/{race.id}").status_code == 200
    assert guest.get(f"/races/{closed.id}").status_code == 302
    guest.ok("POST", f"races/{race.id}/join/", {"nickname": "Bo"})
    race.send(owner, "start")
    clock.wait(seconds=60)
    assert guest.win(guest.read(f"races/{race.id}/")["game"])["status"] == "won"
    owners = owner.read(f"races/{race.id}/")["game"]
    for path in (
        f"races/{closed.id}/",
        f"games/{owners['id']}/",
        f"games/{own_game['id']}/",
        "me/",
    ):
        assert guest.refused("GET", path) == (403, "signed_out")
    assert guest.refused("POST", "games/", {"deal": "1"}) == (403, "signed_out")
    clock.wait(days=2)
    assert guest.refused("GET", f"races/{race.id}/") == (403, "signed_out")


@pytest.mark.django_db(transaction=True)
def test_closing_a_race_to_visitors_takes_them_out_at_once(race, owner, guest, watch):
    race.send(guest, "join")
    socket = watch(guest, f"races/{race.id}/")
    socket.comes_to(size=2)
    assert owner.ok("PATCH", f"races/{race.id}/", {"visitors": False})["size"] == 1
    socket.comes_to(closed=4401)


def test_a_visitor_reads_the_privacy_page_until_the_host_shuts_them_out_late(
    race, owner, guest, clock
):
    race.send(guest, "join")
    race.send(owner, "start")
    clock.wait(minutes=30)
    assert guest.get(f"/privacy?race={race.id}").status_code == 200
    assert owner.ok("PATCH", f"races/{race.id}/", {"visitors": False})["size"] == 2
    assert guest.refused("GET", f"races/{race.id}/") == (403, "signed_out")
    assert guest.get(f"/privacy?race={race.id}").status_code == 302


def test_a_visitor_never_becomes_the_host(race, owner, guest):
    race.send(guest, "join")
    race.send(owner, "leave")
    assert owner.refused("GET", f"races/{race.id}/") == (404, "not_found")


def test_only_its_host_lets_visitors_in_and_never_to_a_leagues_race(owner, stranger, private):
    lobby, leagues = Race(owner, stranger), Race(owner, league=owner.found_league()["id"])
    assert stranger.refused("PATCH", f"races/{lobby.id}/", {"visitors": True})[0] == 403
    assert owner.refused("PATCH", f"races/{leagues.id}/", {"visitors": True}) == (400, "invalid")
