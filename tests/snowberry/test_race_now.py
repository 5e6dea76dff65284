"""Race now: pairing those who wait, and computers for someone alone."""

import pytest

from game import Position
from game.log import Play
from snowberry.races import computers
from snowberry.races.advancing import advance_races
from snowberry.races.models import Seeker
from tests.support.racing import Race
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.usefixtures("seeded_deals")


@pytest.fixture
def ask(clock):
    def race_now(player, **body):
        clock.wait(milliseconds=100)
        return player.ok("POST", "races/now/", body)["race"]

    return race_now


def test_two_who_wait_get_one_race_until_they_are_done(owner, guest, stranger, ask, clock):
    owner.ok("PATCH", "me/", {"hidden": True})
    assert (ask(owner), ask(guest)) == (None, None)
    race = Race.named(ask(owner), owner)
    assert (ask(stranger), ask(guest, nickname="Al"), ask(owner)) == (None, race.id, race.id)
    assert race.table("player", viewer=guest) == [("Hidden player",), ("Al",)]
    assert (race.read()["state"], race.read()["rated"]) == ("countdown", True)
    assert stranger.read("tournaments/")["results"] == []
    clock.wait(seconds=5)
    assert race.game(owner)["start"] == race.game(guest)["start"]
    race.resign(owner)
    assert (ask(owner), ask(guest, pace="brisk")) == (None, race.id)


@pytest.mark.parametrize("going", ["says so", "falls silent", "is deleted"])
def test_nobody_is_paired_with_someone_who_has_gone(owner, stranger, ask, clock, going):
    assert (ask(owner), ask(stranger)) == (None, None)
    if going == "says so":
        stranger.ok("DELETE", "races/now/")
    elif going == "is deleted":
        stranger.ok("POST", "me/deletion/", {"password": PASSWORD})
    else:
        clock.wait(seconds=3)
    assert (ask(owner), ask(owner)) == (None, None)
    clock.wait(hours=1)
    advance_races()
    assert not Seeker.objects.exists()


def test_a_rival_who_never_takes_their_place_is_not_waited_for(owner, stranger, ask, clock):
    assert (ask(owner), ask(stranger)) == (None, None)
    race = Race.named(ask(owner), owner)
    clock.wait(seconds=5)
    assert ask(stranger) is None
    race.resign(owner)
    assert race.read()["state"] == "finished"


@pytest.mark.parametrize("pace", computers.SECONDS_A_DEAL)
def test_computers_win_by_the_rules_at_their_pace_and_rate_nobody(owner, ask, clock, pace):
    race, seconds = Race.named(ask(owner, pace=pace), owner), computers.SECONDS_A_DEAL[pace]
    assert ask(owner, pace=pace) == race.id
    clock.wait(seconds=5)
    start = Position.from_json(race.game(owner)["start"])
    clock.wait(seconds=seconds * 0.7)
    assert set(race.table("kind", "won")) == {("computer", 0), ("account", 0)}
    assert sorted(race.table("player"))[:3] == [(f"Computer {number}",) for number in "123"]
    race.resign(owner)
    seen = race.read()
    assert (seen["rated"], seen["you"]["rank"], seen["you"]["rating_change"]) == (False, 4, None)
    for rival in seen["players"][:3]:
        assert 750 * seconds <= rival["elapsed_ms"] <= 1250 * seconds
        play = Play(start)
        for action in owner.read(f"{race.path}players/{rival['id']}/deals/0/")["actions"]:
            play.do(action["do"])
        assert play.position.is_won


def test_computers_come_to_a_rematch_on_its_own_terms(guest, ask, clock):
    assert guest.refused("POST", "races/now/", {"pace": "wild"}) == (400, "invalid")
    first = Race.named(ask(guest, pace="brisk"), guest)
    clock.wait(seconds=5)
    first.resign(guest)
    race = Race.named(first.send(guest, "rematch")["id"], guest)
    guest.ok("PATCH", race.path, {"deals": 2, "cells": 3})
    race.send(guest, "start")
    clock.wait(seconds=5)
    for _ in range(2):
        race.resign(guest)
    assert race.table("kind", "won") == [*[("computer", 2)] * 3, ("guest", 0)]
