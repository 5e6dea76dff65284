"""Every write route against itself, and against the deletion or sign-up of whoever sent it."""

import contextlib
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from tests.support.push_service import PushService
from tests.support.puzzles import stock
from tests.support.racing import Race
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD, Visitor, batch, winning_line

REACTION = {"reaction": "cocoa"}
# Route: its body, or the name of one in the world, then the statuses when it is sent twice at once.
# Those that destroy something come last.
WRITES = {
    "PATCH me/": ({"hidden": True}, 200, 200),
    "POST me/guest-games/": ({"keep": True}, 200, 200),
    "PATCH me/reminders/": ({"deal": False}, 200, 200),
    "PUT me/reminders/subscription/": ("subscription", 200, 200),
    "DELETE me/reminders/subscription/": (None, 200, 200),
    "POST me/pairings/": (None, 201, 201),
    "DELETE me/pairings/": (None, 204, 204),
    "DELETE me/devices/{device_id}/": (None, 204, 404),
    "POST reports/": ("report", 201, 201),
    "POST desk/cases/": ("doubted", 200, 200),
    "POST desk/cases/{case_id}/": ({"verdict": "remove"}, 200, 200),
    "POST desk/decisions/{decision_id}/undo/": (None, 200, 200),
    "POST games/{game_id}/check/": (None, 404, 404),
    "POST games/{game_id}/hint/": (None, 200, 200),
    "POST games/{game_id}/review/": (None, 202, 202),
    "POST games/{game_id}/practice/": ({"seq": 0}, 201, 201),
    "POST games/{game_id}/unsent/": ({"seq": 0, "actions": [{"do": "1a", "at": 7}]}, 201, 201),
    "PATCH games/{game_id}/": ({"shared": True}, 200, 200),
    "POST games/{game_id}/actions/": ("win", 200, 200),
    "POST games/{game_id}/resign/": (None, 409, 409),
    "POST challenges/": ("won", 200, 201),
    "POST challenges/{challenge_id}/": (None, 200, 201),
    "POST games/": ({"deal": "ms-2"}, 201, 201),
    "POST analysis/reading/": ({"deal": "ms-4"}, 200, 200),
    "POST analysis/": ({"deal": "ms-2", "accept_assisted": True}, 200, 200),
    "POST daily/{date}/attempt/": (None, 200, 201),
    "POST climbs/": (None, 200, 201),
    "POST puzzles/attempts/": (None, 200, 201),
    "POST puzzles/attempts/{attempt_id}/retry/": (None, 200, 201),
    "POST puzzles/drills/": (None, 409, 409),
    "POST races/": ({"deals": 1, "minutes": 5}, 201, 201),
    "POST races/{race_id}/join/": (None, 200, 200),
    "PATCH races/{race_id}/": ({"minutes": 9}, 200, 200),
    "PATCH races/{race_id}/players/{racer_id}/": ({"cells": 3}, 200, 200),
    "DELETE races/{race_id}/players/{racer_id}/": (None, 204, 204),
    "POST races/{race_id}/start/": (None, 409, 409),
    "POST races/{race_id}/finish/": (None, 409, 409),
    "POST races/{race_id}/rematch/": (None, 409, 409),
    "POST races/{race_id}/leave/": (None, 204, 204),
    "POST races/now/": ({"pace": "brisk"}, 200, 200),
    "DELETE races/now/": (None, 204, 204),
    "POST leagues/{league_id}/tournaments/": ("weekly", 200, 201),
    "PATCH leagues/{league_id}/tournaments/{race_id}/": ({"minutes": 9}, 200, 200),
    "DELETE leagues/{league_id}/tournaments/{race_id}/": (None, 204, 204),
    "POST invitations/": ({}, 200, 200),
    "POST invitations/{token}/": (None, 200, 200),
    "POST leagues/": ({"name": "The last"}, 201, 409),
    "PATCH leagues/{league_id}/": ({"name": "New"}, 200, 200),
    "PUT leagues/{league_id}/daily/{date}/members/{member_id}/reaction/": (REACTION, 204, 204),
    "POST inbox/read/": ({"until": 10**9}, 200, 200),
    "POST leagues/{league_id}/invite/": (None, 200, 200),
    "DELETE leagues/{league_id}/members/{member_id}/": (None, 204, 404),
    "DELETE leagues/{league_id}/": (None, 204, 404),
    "POST me/deletion/": ({"password": PASSWORD}, 204, 204),
}
GUESTS_MAY = re.compile(" games/|challenges|attempts")
AT_A_TIME = 3
"""With what they race, as many as a web process has threads."""


class World:
    def __init__(self, site, player, friend):
        self.site, self.player, self.friend = site, player, friend
        won, game = player.win(player.deal()), player.deal()
        self.id = player.read("me/")["id"]
        self.bodies = {"won": {"game": won["id"]}, "win": batch(game, winning_line(game))}
        self.bodies |= friend.bodies
        self.names = {"game_id": game["id"], "date": "today", **friend.offers}
        self.names["attempt_id"] = player.ok("POST", "puzzles/attempts/")["id"]
        player.ok("POST", "games/{attempt_id}/resign/".format(**self.names))

    def own_a_league_and_a_race(self, friend):
        self.site.sql(f"UPDATE players_player SET is_moderator = true WHERE id = {self.id}")
        tablet = self.site.visitor()
        tablet.form("/accounts/pair/", code=self.player.ok("POST", "me/pairings/")["code"])
        self.names["device_id"] = tablet.device_id()
        race = Race(self.player, starts_at=(datetime.now(UTC) + timedelta(days=1)).isoformat())
        self.names |= {"race_id": race.id, "racer_id": race.send(friend, "join")["you"]["id"]}
        league = self.player.ok("POST", "leagues/", {"name": "Cabin"})
        friend.ok("POST", f"invitations/{league['invite']}/")
        self.names |= {"league_id": league["id"], "member_id": friend.read("me/")["id"]}
        once, weekly = (
            {"deals": 1, "minutes": 5, "starts_at": (datetime.now(UTC) + wait).isoformat()}
            for wait in (timedelta(days=1), timedelta(days=2))
        )
        self.bodies["weekly"] = weekly | {"weekly_in": "UTC"}
        self.tournament = self.player.ok("POST", f"leagues/{league['id']}/tournaments/", once)
        return self

    def sending(self, route, web=0):
        """From a tab of its own, which knows the cookies as they are now."""
        day = {"date": self.friend.resigned_on} if "reaction" in route else {}
        race = {"race_id": self.tournament["id"]} if "tournaments" in route else {}
        desk = self._latest_at_the_desk() if "desk/" in route else {}
        method, path = route.format(**self.names | day | race | desk).split()
        body = WRITES[route][0]
        url = self.site.urls[web % len(self.site.urls)]
        tab = self.site.enter_context(Visitor(url, cookies=self.player.cookies))

        def send():
            sent = self.bodies[body] if isinstance(body, str) else body
            answer = tab.api(method, path, sent)
            is_busy = answer.status_code == 503 and "busy" in answer.text
            return send() if is_busy else answer.status_code

        return send

    def _latest_at_the_desk(self):
        case = self.player.ok("POST", "desk/cases/", self.bodies["doubted"])
        latest = max((each["id"] for each in case["decisions"]), default=0)
        return {"case_id": case["id"], "decision_id": latest}

    def race(self, *requests):
        """They are held at their first write, and let go together."""
        with ThreadPoolExecutor(len(requests)) as threads:
            with self._writes_held():
                answers = [threads.submit(request) for request in requests]
                time.sleep(0.3)  # A slow machine only makes the race less close.
            return [answer.result() for answer in answers]

    @contextlib.contextmanager
    def _writes_held(self):
        if url := self.site.env.get("DATABASE_URL"):
            with psycopg.connect(url) as holder:
                holder.execute("SELECT FROM players_player WHERE id = %s FOR UPDATE", [self.id])
                yield
        else:
            path = self.site.folder / "data/snowberry.sqlite3"
            with contextlib.closing(sqlite3.connect(path, timeout=20)) as holder:
                holder.execute("BEGIN IMMEDIATE")
                yield

    def rows_left(self):
        return self.site.sql(f"SELECT id FROM play_game WHERE player_id = {self.id}")


@pytest.fixture
def friend(site):
    stock(site)
    player = site.account()
    challenge = player.ok("POST", "challenges/", {"game": player.win(player.deal("3"))["id"]})
    league = player.ok("POST", "leagues/", {"name": "Theirs"})
    player.resigned_on = player.ok("POST", f"games/{player.start_daily()['id']}/resign/")["daily"]
    player.offers = {"challenge_id": challenge["id"], "token": league["invite"]}
    doubted = {"game": player.win(player.ok("POST", "climbs/")["game"])["id"]}
    with PushService() as pushes:
        player.bodies = {
            "doubted": doubted,
            "report": doubted | {"player": player.name, "reason": "Quick"},
            "subscription": pushes.browser().subscription,
        }
        yield player


def in_groups(routes):
    return [routes[first : first + AT_A_TIME] for first in range(0, len(routes), AT_A_TIME)]


def test_every_write_route_is_raced(embedded):
    paths = embedded.visitor().read("schema/")["paths"]
    routes = {f"{method.upper()} {path[8:]}" for path in paths for method in paths[path]}
    assert {route for route in routes if not route.startswith("GET")} == set(WRITES)


def test_each_sent_twice_at_once_happens_once(site, friend):
    player = site.account()
    world = World(site, player, friend).own_a_league_and_a_race(friend)
    for number in range(16):  # With those two and a pair, one short of the most.
        player.ok("POST", "leagues/", {"name": f"League {number}"})
    *others, deletion = WRITES
    for route in others:
        statuses = sorted(world.race(world.sending(route), world.sending(route, web=1)))
        if not route.endswith("review/"):  # A worker may answer between the two.
            assert (route, statuses) == (route, list(WRITES[route][1:]))
        assert max(statuses) < 500
    assert len(player.read("games/?kind=casual&status=playing")["results"]) == 1
    stats = player.read("me/stats/")
    assert (stats["played"], stats["won"], stats["best_streak"]) == (4, 2, 2)
    assert set(world.race(world.sending(deletion), world.sending(deletion, web=1))) <= {204, 403}
    assert world.rows_left() == []


def test_none_fails_or_leaves_anything_while_its_player_is_deleted(site, friend):
    *others, deletion = WRITES
    for routes in in_groups(others):
        world = World(site, site.account(), friend).own_a_league_and_a_race(friend)
        deleted, *statuses = world.race(world.sending(deletion), *map(world.sending, routes))
        assert (routes, deleted, max(statuses) < 500, world.rows_left()) == (routes, 204, True, [])


def test_none_fails_or_loses_a_game_while_its_guest_signs_up(site, friend):
    for routes in in_groups([route for route in WRITES if GUESTS_MAY.search(route)]):
        guest = site.visitor()
        world = World(site, guest, friend)
        requests = list(map(world.sending, routes))
        _, *statuses = world.race(lambda guest=guest: guest.sign_up(fresh_name()), *requests)
        assert (routes, max(statuses) < 500, world.rows_left()) == (routes, True, [])
        assert guest.game({"id": world.names["game_id"]})["mine"]
