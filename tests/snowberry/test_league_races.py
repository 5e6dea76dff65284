"""A league's races keep the same rules, whichever route makes or changes them."""

from importlib import import_module

import pytest
from django.apps import apps

from snowberry.membership.models import Membership
from snowberry.races import models
from snowberry.tournaments.league import keep_tournaments
from tests.support.racing import Race

pytestmark = pytest.mark.usefixtures("seeded_deals")
AT_ONE, AT_TWO = "2027-03-24T13:00:00Z", "2027-03-24T14:00:00Z"
TERMS = {"deals": 1, "minutes": 20}
WEEKLY = TERMS | {"starts_at": "2027-03-26T18:30:00Z", "weekly_in": "Europe/Oslo"}


@pytest.fixture
def mate(account):
    return account("mate")


@pytest.fixture
def league(owner, mate):
    return owner.found_league(mate)["id"]


@pytest.fixture
def path(league):
    return f"leagues/{league}/tournaments/"


@pytest.fixture(params=["its own route", "a new race", "a change of a lobby"])
def schedule(request, owner, league, path):
    """Gives the request that schedules a tournament, by each of the routes that can."""

    def asking(starts_at):
        if request.param == "its own route":
            return "POST", path, TERMS | {"starts_at": starts_at}
        if request.param == "a new race":
            return "POST", "races/", TERMS | {"starts_at": starts_at, "league": league}
        return "PATCH", Race(owner, league=league, **TERMS).path, {"starts_at": starts_at}

    return asking


@pytest.fixture
def played(owner, mate, path, clock):
    """A tournament that the owner and their mate have finished."""
    race = Race.named(owner.ok("POST", path, TERMS | {"starts_at": AT_ONE})["id"], owner)
    clock.set("2027-03-24T13:00")
    for player in (owner, mate):
        race.send(player, "join")
    clock.set("2027-03-24T13:30")
    return race


def weeks(reader, path):
    listed = reader.read(path)
    return sorted(listed["results"] + listed["later"], key=lambda each: each["starts_at"])


def starts(reader, path):
    return [each["starts_at"][5:16] for each in weeks(reader, path)]


def remove(owner, league, member):
    owner.ok("DELETE", f"leagues/{league}/members/{member.read('me/')['id']}/")


def test_a_member_who_hosts_a_rematch_cannot_schedule_it_or_remove_the_owner(owner, mate, played):
    again = Race.named(played.send(mate, "rematch")["id"], mate)
    assert (again.read()["you"]["is_host"], again.read()["owns_league"]) == (True, False)
    assert mate.refused("PATCH", again.path, {"starts_at": AT_TWO}) == (403, "not_the_owner")
    assert again.table("player", "owns_league") == [("owner", True), ("mate", False)]
    assert mate.refused("DELETE", again.place_of(owner)) == (409, "owner_stays")
    assert (owner.notices(), mate.ok("PATCH", again.path, {"deals": 2})["deals"]) == ([], 2)
    assert owner.ok("PATCH", again.path, {"starts_at": AT_TWO})["owns_league"]
    assert mate.refused("PATCH", again.path, {"deals": 3}) == (403, "not_the_owner")


def test_a_lobby_whose_league_has_gone_cannot_be_scheduled(owner, league):
    lobby = Race(owner, league=league)
    owner.ok("DELETE", f"leagues/{league}/")
    assert owner.refused("PATCH", lobby.path, {"starts_at": AT_ONE}) == (404, "not_found")


def test_a_race_outlives_its_league_and_stays_private_even_if_the_id_is_taken(
    owner, mate, stranger, guest, league, played
):
    before = played.read(mate)
    owner.ok("DELETE", f"leagues/{league}/")
    stranger.ok("POST", "leagues/", {"name": "Another", "id": league})
    for row in (*before["players"], before["you"]):
        row["owns_league"] = False
    assert played.read(mate) == before
    for outsider in (stranger, guest):
        assert outsider.refused("GET", played.path) == (404, "not_found")


def test_no_route_makes_two_at_one_time(owner, path, schedule):
    owner.ok("POST", path, TERMS | {"starts_at": AT_ONE, "title": "First"})
    assert owner.refused(*schedule(AT_ONE)) == (409, "already_scheduled")


def test_no_route_passes_the_limit(owner, path, schedule, monkeypatch):
    monkeypatch.setattr("snowberry.races.arranging.MOST_COMING", 1)
    first = owner.ok("POST", path, TERMS | {"starts_at": AT_ONE})
    assert owner.refused(*schedule(AT_TWO)) == (409, "too_many_tournaments")
    owner.ok("PATCH", f"races/{first['id']}/", {"starts_at": AT_TWO})


def test_by_any_route_it_waits_for_latecomers(owner, mate, schedule, clock):
    race = Race.named(owner.ok(*schedule(AT_ONE))["id"], owner)
    assert mate.notices() == ["owner scheduled a tournament in Cabin."]
    race.send(owner, "join")
    clock.set("2027-03-24T13:00")
    race.resign(owner)
    clock.wait(minutes=5)
    assert race.read()["state"] == "running"
    assert race.send(mate, "join")["game"]


def test_by_any_route_it_stays_the_owners_when_they_leave_it(owner, mate, schedule):
    race = Race.named(owner.ok(*schedule(AT_ONE))["id"], owner)
    race.send(mate, "join")
    race.send(owner, "leave")
    assert mate.refused("PATCH", race.path, {"deals": 2}) == (403, "not_the_owner")
    assert owner.ok("PATCH", race.path, {"deals": 2})["deals"] == 2
    assert owner.refused("PATCH", race.path, {"starts_at": None}) == (400, "invalid")


def test_a_removed_member_is_out_of_the_races_to_come(owner, mate, league, path):
    cup = Race.named(owner.ok("POST", path, TERMS | {"starts_at": AT_ONE})["id"], owner)
    lobby = Race(owner, mate, league=league)
    cup.send(mate, "join")
    remove(owner, league, mate)
    assert (cup.read()["size"], lobby.read()["size"], mate.read("races/")["results"]) == (0, 1, [])
    assert cup.refused(mate, "join") == (404, "not_found")


def test_a_member_who_comes_back_can_enter_again_and_keeps_their_handicap(owner, mate, league):
    lobby = Race(owner, mate, league=league)
    owner.ok("PATCH", lobby.place_of(mate), {"cells": 3})
    remove(mate, league, mate)
    mate.join(owner.read(f"leagues/{league}/"))
    assert lobby.send(mate, "join")["you"]["cells"] == 3


def test_a_removed_member_keeps_their_cards_and_result_but_has_no_rematch(
    owner, mate, league, clock
):
    race = Race(owner, mate, league=league)
    race.send(owner, "start")
    clock.wait(minutes=1)
    race.game(mate)
    remove(owner, league, mate)
    race.win(mate)
    race.resign(owner)
    assert race.table("player", viewer=mate) == [("mate",), ("owner",)]
    assert race.refused(mate, "rematch") == (403, "not_a_member")
    assert race.send(owner, "rematch")["size"] == 1
    assert race.refused(mate, "rematch") == (403, "not_a_member")


def test_the_owner_changes_one_and_its_entrants_stay(owner, mate, path):
    race = Race.named(owner.ok("POST", path, TERMS | {"starts_at": AT_ONE})["id"], owner)
    race.send(mate, "join")
    changes = {"title": "Cup", "minutes": 30, "level": "easy", "starts_at": AT_TWO}
    assert mate.refused("PATCH", f"{path}{race.id}/", changes) == (403, "not_the_owner")
    for _ in range(2):
        assert owner.ok("PATCH", f"{path}{race.id}/", changes).items() >= changes.items()
    seen = race.read(mate)
    assert (seen["ends_at"], bool(seen["you"])) == ("2027-03-24T14:30:00Z", True)
    assert [each["starts_at"] for each in mate.read("inbox/")["results"]] == [AT_TWO]


def test_every_week_is_moved_and_a_cancelled_one_stays_cancelled(owner, mate, path, clock):
    first = owner.ok("POST", path, WEEKLY)["id"]
    owner.ok("DELETE", f"{path}{weeks(owner, path)[1]['id']}/")
    assert starts(mate, path) == ["03-26T18:30", "04-09T17:30", "04-16T17:30", "04-23T17:30"]
    changes = {"weekly": True, "deals": 2, "starts_at": "2027-03-28T18:00:00Z"}  # In summer time.
    for _ in range(2):
        owner.ok("PATCH", f"{path}{first}/", changes)
    assert starts(mate, path) == ["03-28T18:00", "04-11T18:00", "04-18T18:00", "04-25T18:00"]
    assert mate.notices().count("owner scheduled a tournament in Cabin.") == 1
    clock.set("2027-03-29T12:00")
    keep_tournaments()
    assert starts(mate, path)[-1] == "05-02T18:00"
    assert {(each["deals"], each["weekly"]) for each in weeks(mate, path)} == {(2, True)}


def test_every_week_can_be_put_off_by_a_week(owner, path):
    first = owner.ok("POST", path, WEEKLY)["id"]
    owner.ok("PATCH", f"{path}{first}/", {"weekly": True, "starts_at": "2027-04-02T17:30:00Z"})
    assert starts(owner, path) == [f"04-{day:02}T17:30" for day in (2, 9, 16, 23)]


def test_a_week_that_is_moved_alone_stands_alone_without_its_old_reminder(owner, mate, path, clock):
    owner.ok("POST", path, WEEKLY)
    clock.set("2027-04-01T18:00")
    keep_tournaments()
    assert "Cabin holds its weekly tournament." in mate.notices()
    owner.ok("PATCH", f"races/{weeks(mate, path)[0]['id']}/", {"starts_at": "2027-04-03T10:00:00Z"})
    assert "Cabin holds its weekly tournament." not in mate.notices()
    assert [(each["starts_at"][5:16], each["weekly"]) for each in mate.read(path)["results"]] == [
        ("04-03T10:00", False),
        ("04-09T17:30", True),
    ]


def test_a_weekly_makes_no_week_beyond_the_limit(owner, path, monkeypatch):
    monkeypatch.setattr("snowberry.races.arranging.MOST_COMING", 4)
    first = owner.ok("POST", path, WEEKLY)["id"]
    owner.ok("PATCH", f"{path}{first}/", {"starts_at": AT_ONE})
    keep_tournaments()
    assert models.Race.objects.count() == 4


@pytest.mark.parametrize("zone", [None, "Europe/Oslo"])
def test_a_cancelled_date_can_be_scheduled_again(owner, path, zone):
    owner.ok("DELETE", f"{path}{owner.ok('POST', path, WEEKLY)['id']}/")
    again = owner.ok("POST", path, WEEKLY | {"weekly_in": zone})
    assert (weeks(owner, path)[0]["id"], again["weekly"]) == (again["id"], bool(zone))
    assert starts(owner, path)[:3] == ["03-26T18:30", "04-02T17:30", "04-09T17:30"]


def test_a_second_weekly_does_not_take_the_hour_of_the_first(owner, path):
    owner.ok("DELETE", f"{path}{owner.ok('POST', path, WEEKLY)['id']}/")
    for other in ({"deals": 2}, {"starts_at": "2027-06-04T17:30:00Z"}):
        assert owner.refused("POST", path, WEEKLY | other) == (409, "already_scheduled")


def test_the_upgrade_mends_the_races_that_the_old_routes_left(owner, mate, account, league, path):
    former = account("former")
    former.join(owner.read(f"leagues/{league}/"))
    cup = Race.named(owner.ok("POST", path, TERMS | {"starts_at": AT_ONE})["id"], owner)
    for player in (mate, former):
        cup.send(player, "join")
    hostless = Race(former, mate, starts_at=AT_ONE)
    Membership.objects.filter(player__username="former").delete()
    models.Entry.objects.update(is_host=False)
    models.Entry.objects.filter(race=cup.id, player__username="mate").update(is_host=True)
    import_module("snowberry.races.migrations.0002_presence_and_hosts").mend_open_races(apps, None)
    assert cup.table("player", "is_host") == [("mate", False)]
    assert hostless.table("player", "is_host") == [("former", True), ("mate", False)]
