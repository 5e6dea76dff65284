"""Making a race, and who is in it."""

import uuid

import pytest

from snowberry.races import drawing, entering
from snowberry.races.advancing import advance_races
from snowberry.races.models import Race as StoredRace
from tests.support.racing import Race

pytestmark = pytest.mark.usefixtures("seeded_deals")
AT_ONE = "2027-03-24T13:00:00Z"


def test_friends_join_by_link_as_accounts_or_under_a_nickname(owner, stranger, guest, visitor):
    race = Race(owner, title=" <b>Friday</b>  night ")
    race.send(stranger, "join", nickname="ignored")
    race.send(guest, "join", nickname="Al")
    race.send(guest, "join", nickname="<i>=Bo</i>")
    seen = race.read(visitor())
    assert (seen["title"], seen["state"], seen["host"]) == ("<b>Friday</b> night", "lobby", "owner")
    assert (seen["you"], seen["game"], seen["starts_at"]) == (None, None, None)
    assert race.table("player", "kind") == [
        ("owner", "account"),
        ("stranger", "account"),
        ("<i>=Bo</i>", "guest"),
    ]
    code = guest.api("GET", f"{race.path}qr/")
    assert (code.headers["content-type"], "<svg" in code.text) == ("image/svg+xml", True)


@pytest.mark.parametrize(
    "terms",
    [
        {"deals": 0},
        {"deals": 25},
        {"minutes": 181},
        {"cells": 5},
        {"cells": 3, "level": "easy"},
        {"title": "a\u202eb"},
        {"nickname": "a\0"},
        {"starts_at": "2027-03-24T11:59:00Z"},
        {"starts_at": "2029-01-01T00:00:00Z"},
    ],
)
def test_bad_terms_are_named_and_make_nothing(guest, terms):
    answer = guest.api("POST", "races/", {"deals": 1, "minutes": 5} | terms)
    assert (answer.status_code, answer.json()["field"] in terms) == (400, True)
    assert not StoredRace.objects.exists()


def test_making_it_again_with_its_id_gives_the_same_race(owner, stranger):
    asked = {"id": str(uuid.uuid4()), "deals": 1, "minutes": 5}
    assert owner.ok("POST", "races/", asked) == owner.ok("POST", "races/", asked)
    assert stranger.refused("POST", "races/", asked) == (409, "id_taken")


def test_only_the_host_sets_the_terms_and_only_before_the_countdown(owner, stranger, clock):
    race, terms = Race(owner, stranger, level="easy"), {"deals": 3, "cells": 3, "undo": False}
    assert stranger.refused("PATCH", race.path, terms) == (403, "not_the_host")
    assert race.refused(stranger, "start") == (403, "not_the_host")
    assert owner.ok("PATCH", race.path, terms).items() >= (terms | {"level": None}).items()
    started = race.send(owner, "start")
    assert owner.refused("PATCH", race.path, {"minutes": 1}) == (409, "race_started")
    clock.wait(seconds=5)
    assert race.send(owner, "start")["starts_at"] == started["starts_at"]
    game = race.game(stranger)
    assert len(game["position"]["cells"]) == 3
    undo = {"seq": 0, "actions": [{"do": "restart", "at": 0}]}
    assert stranger.refused("POST", f"games/{game['id']}/actions/", undo) == (
        409,
        "undo_not_allowed",
    )


def test_someone_removed_is_told_and_stays_out_but_a_racer_cannot_be(owner, stranger, guest, clock):
    race = Race(owner, stranger, guest)
    place = race.place_of(guest)
    assert stranger.refused("DELETE", place) == (403, "not_the_host")
    owner.ok("DELETE", place)
    assert (race.read(guest)["removed"], race.read(guest)["size"]) == (True, 2)
    assert race.refused(guest, "join") == (403, "removed")
    race.send(owner, "start")
    clock.wait(seconds=5)
    assert race.game(guest) is None
    assert owner.refused("DELETE", race.place_of(stranger)) == (409, "race_started")


def test_a_handicap_outlasts_leaving_and_the_deals_are_drawn_for_it_again(
    owner, stranger, guest, clock
):
    race = Race(owner, stranger, guest, starts_at=AT_ONE)
    for player in (stranger, guest):
        owner.ok("PATCH", race.place_of(player), {"cells": 3})
        race.send(player, "leave")
    away = race.read(stranger)
    assert (away["size"], away["you"], away["removed"]) == (1, None, False)
    assert stranger.read("races/")["results"] == []
    drawing.draw_next(race.id)
    assert race.send(stranger, "join")["you"]["cells"] == 3
    clock.set("2027-03-24T13:00")
    assert len(race.game(stranger)["start"]["cells"]) == 3
    assert race.refused(guest, "join") == (409, "race_started")


def test_a_handicap_waits_in_a_rematch_for_someone_who_left(owner, stranger, clock):
    race = Race(owner, stranger)
    owner.ok("PATCH", race.place_of(stranger), {"cells": 3})
    race.send(stranger, "leave")
    race.send(owner, "start")
    clock.wait(seconds=5)
    race.resign(owner)
    again = Race.named(race.send(owner, "rematch")["id"], owner)
    assert again.table("player") == [("owner",)]
    assert again.send(stranger, "join")["you"]["cells"] == 3


def test_the_next_to_have_joined_hosts_and_an_empty_lobby_goes(owner, stranger, guest):
    race = Race(owner, guest, stranger)
    for leaver, host in [(owner, "Guest"), (owner, "Guest"), (guest, "stranger")]:
        race.send(leaver, "leave")
        assert race.read()["host"] == host
    race.send(stranger, "leave")
    assert owner.refused("GET", race.path) == (404, "not_found")


def test_a_race_is_closed_once_it_runs_or_is_full(owner, stranger, guest, clock, monkeypatch):
    race = Race(owner)
    race.send(owner, "start")
    race.send(stranger, "join")
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 2)
    assert race.refused(guest, "join") == (409, "race_full")
    clock.wait(seconds=5)
    assert race.refused(guest, "join") == (409, "race_started")
    assert guest.read("me/")["id"] is None


def test_a_tournament_starts_by_itself_and_takes_latecomers(owner, guest, clock):
    race = Race(owner, starts_at=AT_ONE)
    assert race.refused(owner, "start") == (409, "race_scheduled")
    for moment, state in [("12:59:54", "lobby"), ("12:59:55", "countdown"), ("13:00", "running")]:
        clock.set(f"2027-03-24T{moment}")
        assert (race.read()["state"], bool(race.game(owner))) == (state, state == "running")
    clock.wait(minutes=3)
    assert race.send(guest, "join")["game"]["start"] == race.game(owner)["start"]
    clock.wait(minutes=1)
    assert race.win(guest)["elapsed_ms"] == 60_000
    assert race.table("player", "elapsed_ms")[0] == ("Guest", 240_000)


def test_a_tournaments_first_deal_is_drawn_in_its_countdown_if_no_worker_has(owner, clock):
    race = Race(owner, starts_at=AT_ONE)
    clock.set("2027-03-24T12:59:55")
    assert (race.game(owner), StoredRace.objects.get().drawn.count()) == (None, 1)


def test_a_league_race_is_made_by_its_owner_and_seen_by_its_members(owner, stranger, account):
    league, mate = owner.found_league(), account("mate")
    mate.join(league)
    terms = {"deals": 1, "minutes": 5, "league": league["id"], "starts_at": AT_ONE}
    assert mate.refused("POST", "races/", terms) == (403, "not_the_owner")
    assert stranger.refused("POST", "races/", terms) == (404, "not_found")
    race = Race(owner, mate, **terms)
    for page in ("", "qr/", "players/"):
        assert stranger.refused("GET", race.path + page) == (404, "not_found")
    assert race.refused(stranger, "join") == (404, "not_found")
    owner.ok("PATCH", race.path, {"starts_at": "2027-03-24T14:00:00Z"})
    notices = [each for each in mate.read("inbox/")["results"] if race.id in each["page"]]
    assert [each["starts_at"] for each in notices] == ["2027-03-24T14:00:00Z"]
    assert race.read(mate)["size"] == 2
    owner.ok("DELETE", f"leagues/{league['id']}/")
    assert mate.refused("GET", race.path) == (404, "not_found")


def test_what_nobody_played_is_cleared_away(owner, clock):
    missed, played = Race(owner, starts_at=AT_ONE), Race(owner, starts_at=AT_ONE)
    lobby = Race(owner)
    clock.set("2027-03-24T13:01")
    played.game(owner)
    clock.wait(hours=1)
    assert [each["id"] for each in owner.read("races/")["results"]] == [lobby.id, played.id]
    assert missed.read()["state"] == "finished"
    clock.wait(days=1)
    advance_races()
    assert [str(race.pk) for race in StoredRace.objects.all()] == [played.id]


def test_an_answer_does_not_grow_with_the_field_which_is_paged(
    owner, django_assert_max_num_queries
):
    race = Race(owner)
    entries = StoredRace.objects.get().entries
    entries.bulk_create(
        entries.model(race_id=race.id, pace="even", nickname="x") for _ in range(59)
    )
    with django_assert_max_num_queries(8):
        seen = race.read()
    assert (seen["size"], len(seen["players"])) == (60, 20)
    first = owner.read(f"{race.path}players/")
    rest = owner.read(first["next"])
    assert (len({row["id"] for row in first["results"] + rest["results"]}), rest["next"]) == (
        60,
        None,
    )
