"""Walks the whole API, so that a new route or socket cannot be left out of any audit."""

import re
from datetime import date

import pytest
from django.contrib import admin as django_admin

from snowberry.daily.models import Day
from snowberry.daily.schedule import ensure_day
from snowberry.deals.studying import study
from snowberry.platform.api import rates
from snowberry.platform.sockets.consumer import NowhereConsumer
from snowberry.puzzles import supply
from snowberry.urls import socket_patterns, urlpatterns
from tests.support import statements
from tests.support.push_service import Browser
from tests.support.puzzles import ESCAPE, FINISH
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

REACTION = {"reaction": "bravo"}
TOURNAMENT = {"deals": 1, "minutes": 5, "starts_at": "2027-03-26T19:00:00Z"}
# Route: its body, then the status for the owner, a signed-in stranger and a guest. Those that
# destroy something come last.
ROUTES = {
    "GET me/": (None, 200, 200, 200),
    "PATCH me/": ({"allow_watching": True}, 200, 200, 403),
    "GET me/guest-games/latest/": (None, 200, 200, 403),
    "POST me/guest-games/": ({"keep": False}, 200, 200, 403),
    "GET me/stats/": (None, 200, 200, 200),
    "GET me/history/": (None, 200, 200, 200),
    "GET me/progress/": (None, 200, 200, 200),
    "GET me/next-step/": (None, 200, 200, 200),
    "GET me/numbers/": (None, 200, 200, 200),
    "GET me/pocket/": (None, 200, 200, 200),
    "GET me/coaching/": (None, 200, 200, 200),
    "GET me/glance/": (None, 200, 200, 200),
    "GET me/calendar/": (None, 200, 200, 200),
    "GET me/reminders/": (None, 200, 200, 403),
    "PATCH me/reminders/": ({"hour": 7}, 200, 200, 403),
    "PUT me/reminders/subscription/": (Browser().subscription, 200, 200, 403),
    "DELETE me/reminders/subscription/": (None, 200, 200, 403),
    "GET me/devices/": (None, 200, 200, 403),
    "POST me/pairings/": (None, 201, 201, 403),
    "DELETE me/pairings/": (None, 204, 204, 403),
    "DELETE me/devices/{device_id}/": (None, 204, 404, 403),
    "GET me/games.json": (None, 200, 200, 200),
    "GET me/games.csv": (None, 200, 200, 200),
    "GET games/": (None, 200, 200, 200),
    "POST games/": ({"deal": "1"}, 201, 201, 201),
    "GET games/{game_id}/": (None, 200, 404, 404),
    "PATCH games/{game_id}/": ({"shared": False}, 200, 404, 404),
    "GET games/{game_id}/actions/": (None, 200, 404, 404),
    "POST games/{game_id}/actions/": ({"seq": 0, "actions": []}, 200, 404, 404),
    "GET games/{game_id}/replay/": (None, 200, 404, 404),
    "GET games/{game_id}/comparisons/": (None, 200, 404, 404),
    "GET games/{game_id}/comparisons/{other}/": (None, 200, 404, 404),
    "GET games/{game_id}/challenge/": (None, 200, 404, 404),
    "POST games/{game_id}/practice/": ({"seq": 0}, 201, 404, 404),
    "POST games/{game_id}/unsent/": ({"seq": 0, "actions": [{"do": "1a", "at": 7}]}, 201, 404, 404),
    "POST games/{game_id}/resign/": (None, 409, 404, 404),
    "POST games/{game_id}/hint/": (None, 409, 404, 404),
    "POST games/{game_id}/review/": (None, 200, 404, 404),
    "GET games/{game_id}/review/": (None, 200, 404, 404),
    "GET games/{game_id}/review/tries/": (None, 404, 404, 404),
    "GET daily/{date}/": (None, 200, 200, 200),
    "GET daily/{date}/leaderboard/": (None, 200, 200, 200),
    "GET daily/{date}/post-mortem/": (None, 200, 409, 409),
    "GET daily/{date}/ghosts/": (None, 200, 200, 403),
    "GET daily/{date}/ghosts/{rival_id}/": (None, 200, 409, 403),
    "POST daily/{date}/attempt/": (None, 200, 201, 403),
    "GET climbs/{climb_id}/": (None, 200, 404, 404),
    "POST climbs/": (None, 200, 201, 201),
    "GET climbs/standings/": (None, 200, 200, 200),
    "GET me/climbing/": (None, 200, 200, 200),
    "GET me/puzzles/": (None, 200, 200, 200),
    "POST puzzles/attempts/": (None, 201, 201, 201),
    "GET puzzles/attempts/{attempt_id}/": (None, 200, 404, 404),
    "GET puzzles/attempts/{attempt_id}/explanation/": (None, 200, 404, 404),
    "POST puzzles/attempts/{attempt_id}/retry/": (None, 201, 404, 404),
    "POST puzzles/drills/": (None, 409, 409, 409),
    "POST analysis/reading/": ({"deal": "2"}, 200, 200, 200),
    "POST analysis/": ({"deal": "2"}, 200, 200, 200),
    "GET players/{name}/": (None, 200, 200, 200),
    "GET players/{name}/calendar/": (None, 200, 200, 200),
    "POST reports/": ({"player": "owner", "reason": "Rude"}, 400, 201, 403),
    "GET games/{game_id}/check/": (None, 404, 404, 404),
    "POST games/{game_id}/check/": (None, 404, 404, 404),
    "GET desk/cases/": (None, 403, 403, 403),
    "POST desk/cases/": ("game", 403, 403, 403),
    "GET desk/cases/{case_id}/": (None, 403, 403, 403),
    "POST desk/cases/{case_id}/": ({"verdict": "bar"}, 403, 403, 403),
    "POST desk/decisions/{decision_id}/undo/": (None, 403, 403, 403),
    "GET standings/": (None, 200, 200, 200),
    "GET inbox/": (None, 200, 200, 200),
    "GET inbox/unread/": (None, 200, 200, 200),
    "POST inbox/read/": ({"until": 1}, 200, 200, 200),
    "GET challenges/": (None, 200, 200, 200),
    "POST challenges/": ("game", 200, 404, 404),
    "GET challenges/{challenge_id}/": (None, 200, 200, 200),
    "POST challenges/{challenge_id}/": (None, 201, 201, 201),
    "GET leagues/": (None, 200, 200, 403),
    "POST leagues/": ({"name": "Another"}, 201, 201, 403),
    "GET leagues/{league_id}/": (None, 200, 404, 403),
    "PATCH leagues/{league_id}/": ({"name": "New"}, 200, 404, 403),
    "GET leagues/{league_id}/standings/": (None, 200, 404, 403),
    "GET leagues/{league_id}/champions/": (None, 200, 404, 403),
    "GET leagues/{league_id}/daily/{date}/members/": (None, 200, 404, 403),
    "PUT leagues/{league_id}/daily/{date}/members/{member_id}/reaction/": (REACTION, 409, 404, 403),
    "GET leagues/{league_id}/tournaments/": (None, 200, 404, 403),
    "POST leagues/{league_id}/tournaments/": (TOURNAMENT, 201, 404, 403),
    "PATCH leagues/{league_id}/tournaments/{race_id}/": ({"deals": 1}, 404, 404, 403),
    "DELETE leagues/{league_id}/tournaments/{race_id}/": (None, 204, 404, 403),
    "GET leagues/{league_id}/calendar.ics": (None, 404, 404, 404),
    "GET tournaments/": (None, 200, 200, 200),
    "GET tournaments/calendar.ics": (None, 200, 200, 200),
    "POST races/now/": (None, 200, 200, 200),
    "DELETE races/now/": (None, 204, 204, 204),
    "GET races/": (None, 200, 200, 200),
    "POST races/": ({"deals": 1, "minutes": 5}, 201, 201, 201),
    "GET races/{race_id}/": (None, 200, 404, 404),
    "GET races/{race_id}/qr/": (None, 200, 404, 404),
    "GET races/{race_id}/players/": (None, 200, 404, 404),
    "GET races/{race_id}/players/{racer_id}/deals/{index}/": (None, 409, 404, 404),
    "PATCH races/{race_id}/": ({"deals": 1}, 200, 404, 404),
    "PATCH races/{race_id}/players/{racer_id}/": ({"cells": 4}, 200, 404, 404),
    "DELETE races/{race_id}/players/{racer_id}/": (None, 204, 404, 404),
    "POST races/{race_id}/join/": (None, 200, 404, 404),
    "POST races/{race_id}/start/": (None, 200, 404, 404),
    "POST races/{race_id}/finish/": (None, 409, 404, 404),
    "POST races/{race_id}/rematch/": (None, 409, 404, 404),
    "POST races/{race_id}/leave/": (None, 204, 404, 404),
    "POST invitations/": ({}, 200, 200, 403),
    "GET daily/{date}/mates/": (None, 200, 200, 403),
    "GET invitations/{token}/": (None, 200, 200, 200),
    "POST leagues/{league_id}/invite/": (None, 200, 404, 403),
    "POST invitations/{token}/": (None, 404, 404, 403),
    "DELETE leagues/{league_id}/members/{member_id}/": (None, 204, 404, 403),
    "DELETE leagues/{league_id}/": (None, 204, 404, 403),
    "POST me/deletion/": ({"password": PASSWORD}, 204, 204, 204),
}
# Every other route has a rate. These read one thing, one page or one league, by an index.
UNRATED = {
    *("me/", "me/calendar/", "puzzles/attempts/{attempt_id}/", "challenges/{challenge_id}/"),
    *("games/", "games/{game_id}/check/"),
    *(f"games/{{game_id}}/{part}" for part in ("", "actions/", "challenge/", "review/")),
    *(f"daily/{{date}}/{part}" for part in ("", "leaderboard/")),
    *("daily/{date}/ghosts/", "daily/{date}/ghosts/{rival_id}/"),
    *("leagues/", "invitations/{token}/"),
    *(f"leagues/{{league_id}}/{part}" for part in ("", "standings/")),
}
# Socket: the error that the owner, a signed-in stranger and a guest are greeted with.
OPEN, PRIVATE = (None, None, None), (None, "not_found", "not_found")
SOCKETS = {
    "games/{game_id}/": PRIVATE,
    "daily/{date}/": OPEN,
    "races/{race_id}/": PRIVATE,
    "inbox/": OPEN,
    "leagues/{league_id}/": PRIVATE,
    "leagues/{league_id}/daily/{date}/members/": PRIVATE,
    "challenges/{challenge_id}/": OPEN,
}


@pytest.fixture
def world(owner, guest, visitor, account, win_daily, coach_works):
    guest.deal()
    daily, casual = win_daily(owner), owner.win(owner.deal())
    league, mate = owner.ok("POST", "leagues/", {"name": "Cabin"}), account("mate")
    mate.ok("POST", f"invitations/{league['invite']}/")
    study(Day.objects.get().deal_id)
    for game in (daily, casual):
        owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    for puzzle in (FINISH, ESCAPE):
        supply.store(puzzle)
    attempt = owner.ok("POST", "puzzles/attempts/")
    owner.ok("POST", f"games/{attempt['id']}/resign/")
    race = Race(owner, league=league["id"])
    return {
        "race_id": race.id,
        "racer_id": race.send(mate, "join")["you"]["id"],
        "index": 0,
        "device_id": visitor().sign_in("owner").device_id(),
        "case_id": 1,
        "decision_id": 1,
        "attempt_id": attempt["id"],
        "daily": daily,
        "game_id": casual["id"],
        "date": "today",
        "name": "owner",
        "climb_id": owner.ok("POST", "climbs/")["id"],
        "rival_id": "median",
        "other": casual["id"],
        "challenge_id": owner.ok("POST", "challenges/", {"game": casual["id"]})["id"],
        "league_id": league["id"],
        "token": league["invite"],
        "member_id": mate.read("me/")["id"],
    }


def call(player, route, world):
    method, path = route.format(**world).split()
    body = ROUTES[route][0]
    return player.api(method, path, {"game": world["game_id"]} if body == "game" else body)


def templates(patterns):
    return {re.sub(r"<\w+:(\w+)>", r"{\1}", str(each.pattern)) for each in patterns}


def test_the_walk_covers_every_route_and_socket(guest):
    paths = guest.read("schema/")["paths"]
    routes = {f"{method.upper()} {path[8:]}" for path in paths for method in paths[path]}
    assert routes == set(ROUTES)
    # A view that is not DRF's would be missing from the schema.
    (api,) = (each for each in urlpatterns if str(each.pattern) == "api/v1/")
    assert templates(api.url_patterns) == {route.split()[1] for route in ROUTES}
    served = (each for each in socket_patterns if each.callback.consumer_class != NowhereConsumer)
    assert templates(served) == {f"ws/v1/{path}" for path in SOCKETS}


def test_each_route_as_owner_stranger_and_guest(world, owner, stranger, guest):
    for route, (_, *expected) in ROUTES.items():
        statuses = [call(player, route, world).status_code for player in (guest, stranger, owner)]
        assert (route, statuses[::-1]) == (route, expected)


@pytest.mark.django_db(transaction=True)
def test_each_socket_as_owner_stranger_and_guest_and_past_the_most_that_one_may_have(
    world, watch, owner, stranger, guest, monkeypatch
):
    def greeting(player, path):
        return watch(player, path.format(**world)).comes_to()

    for path, expected in SOCKETS.items():
        frames = [greeting(player, path) for player in (owner, stranger, guest)]
        assert (path, *(frame.get("code") for frame in frames)) == (path, *expected)
    monkeypatch.setattr("snowberry.players.consumers.SOCKETS_A_PLAYER", 0)
    unlimited = [path for path in SOCKETS if greeting(owner, path).get("code") != "throttled"]
    assert unlimited == ["daily/{date}/"]  # It asks nobody who they are.


@pytest.mark.django_db(transaction=True)
def test_a_site_for_members_refuses_a_guest_every_route_and_socket(world, watch, guest, configure):
    configure(members_only=True)
    codes = {route: call(guest, route, world).json()["code"] for route in ROUTES}
    assert {route: code for route, code in codes.items() if code != "signed_out"} == {
        # These two ask for a member's key.
        "GET tournaments/calendar.ics": "account_required",
        "GET leagues/{league_id}/calendar.ics": "not_found",
    }
    for path in SOCKETS:
        watch(guest, path.format(**world)).comes_to(closed=4401)


def test_each_write_and_costly_read_has_a_rate_that_stops_it_before_it_writes(
    world, owner, monkeypatch
):
    count = rates._count
    monkeypatch.setattr(rates, "_count", lambda rate, who, _: count(rate, who, 0))
    with statements.recorded() as run:
        let_through = {route for route in ROUTES if call(owner, route, world).status_code != 429}
    writes = [sql for sql in run if re.match("INSERT|UPDATE|DELETE", sql)]
    assert (let_through, writes) == ({f"GET {path}" for path in UNRATED}, [])


def test_no_route_fails_for_someone_who_has_never_played(world, visitor):
    for route in ROUTES:
        assert call(visitor(), route, world).status_code < 500, route


@pytest.mark.parametrize("day", ["2027-03-24", "2027-03-25"])
def test_nothing_tells_an_open_or_future_days_number_cards_or_lines(
    world, owner, stranger, guest, day
):
    deals = [Day.objects.get().deal, ensure_day(date(2027, 3, 25), seconds=0).deal]
    daily = world["daily"]
    world |= {"game_id": daily["id"], "date": day}
    assert owner.refused("PATCH", f"games/{daily['id']}/", {"shared": True}) == (409, "game_secret")
    assert call(owner, "POST games/{game_id}/practice/", world).status_code == 409
    assert call(owner, "POST challenges/", world).status_code == 409
    for deal in deals:
        assert guest.refused("POST", "games/", {"deal": deal.pk}) == (409, "deal_reserved")

    todays_line, tomorrows_line = (deal.line.replace(" ", "")[:24] for deal in deals)
    secrets = [*(deal.pk for deal in deals), tomorrows_line]
    # The owner has won today's deal, and so has earned these.
    private = ["".join(daily["start"]["columns"][0]), "".join(daily["line"][:12]), todays_line]
    for route in ROUTES:
        for player in (guest, stranger, owner):
            if (player, route) == (stranger, "POST daily/{date}/attempt/"):
                continue
            text = re.sub(r'[", ]', "", call(player, route, world).text)
            hidden = secrets if player is owner else secrets + private
            assert [each for each in hidden if each in text] == [], route


def test_every_admin_page_opens(world, admin):
    for model in django_admin.site._registry:
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        listing = admin.get(base)
        links = set(re.findall(rf'href="({base}[^"/]+/change/)', listing.text))
        for page in [listing, admin.get(f"{base}?q=1"), *map(admin.get, links)]:
            assert page.status_code == 200, page.url


def test_pages_carry_a_strict_policy_and_errors_have_the_right_form(guest):
    for path in ("/", "/deal/ms-1", "/accounts/login/", "/nowhere"):
        policy = guest.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self'")
        assert "unsafe" not in policy
    assert "Only snow out here" in guest.get("/nowhere").text
    assert guest.refused("GET", "games/not-an-id/") == (404, "not_found")
    assert guest.refused("PUT", "games/") == (405, "method_not_allowed")
    assert guest.get("/metrics").status_code == 404
