"""The site's tournaments and a league's. It is Wednesday, and Europe's clocks change on Sunday."""

from dataclasses import replace
from datetime import UTC, datetime, time
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from snowberry import timetable
from snowberry.config import BadConfig, read_config
from snowberry.races import arranging, models
from snowberry.races.advancing import advance_races
from snowberry.tournaments.league import keep_tournaments
from snowberry.tournaments.public import keep_schedule
from tests.support.racing import Race

pytestmark = pytest.mark.usefixtures("seeded_deals")
FRIDAY = {"deals": 2, "minutes": 20, "title": "Friday", "starts_at": "2027-03-26T18:30:00Z"}
WEEKLY = FRIDAY | {"weekly_in": "Europe/Oslo"}


@pytest.fixture
def configured(tmp_path):
    return lambda text, zone="": (
        read_config(
            {
                "SNOWBERRY_DATA_DIR": str(tmp_path),
                "SNOWBERRY_TOURNAMENTS": text,
                "SNOWBERRY_TOURNAMENTS_ZONE": zone,
            }
        ).tournaments
    )


@pytest.fixture
def host_sets(settings, configured):
    def keep(*setting):
        settings.SNOWBERRY = replace(settings.SNOWBERRY, tournaments=configured(*setting))
        keep_schedule()

    return keep


@pytest.fixture
def mate(account):
    return account("mate")


@pytest.fixture
def league(owner, mate):
    """The path of its tournaments."""
    made = owner.found_league(mate)
    return f"leagues/{made['id']}/tournaments/"


def listed(player, path="tournaments/"):
    return player.read(path)["results"]


def events_at(address, reader):
    answer = reader.get(address)
    assert answer.headers["content-type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(answer.content).walk("VEVENT")


def starts_at(address, reader):
    return [f"{event.start:%d %b %H:%M %Z}" for event in events_at(address, reader)]


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        (["friday"], "'friday' must give days, a time"),
        (["fri 24:00 3x20"], "must give days, a time"),
        (["fre 19:00 3x20"], "must begin with daily"),
        ([f"fri 19:00 {timetable.MOST_DEALS + 1}x20"], f"1 to {timetable.MOST_DEALS} deals"),
        (["fri 19:00 3x0"], f"1 to {timetable.MOST_MINUTES} min"),
        (["fri 19:00 3x20 " + "a" * 61], f"more than {timetable.LONGEST_TITLE} characters"),
        (["daily 19:00 3x20; fri 19:00 1x5"], "'fri 19:00 1x5' starts at the same time"),
        (["", "Europe"], "SNOWBERRY_TOURNAMENTS_ZONE must name a time zone"),
    ],
)
def test_a_bad_timetable_is_refused_with_its_fault(configured, setting, complaint):
    with pytest.raises(BadConfig, match=complaint):
        configured(*setting)


@pytest.mark.parametrize(
    ("after", "starts"),
    [
        (datetime(2027, 3, 27, tzinfo=UTC), ["27 01:30", "28 01:30", "29 00:30"]),
        (datetime(2027, 10, 30, tzinfo=UTC), ["30 00:30", "31 00:30", "01 01:30"]),
    ],
)
def test_a_time_that_summer_time_skips_or_repeats_comes_once(after, starts):
    nightly = timetable.Recurrence(frozenset(range(7)), time(2, 30), ZoneInfo("Europe/Oslo"))
    assert [f"{each:%d %H:%M}" for each in islice(nightly.starts_after(after), 3)] == starts


def test_the_site_holds_a_week_of_its_timetable_once(guest, host_sets):
    host_sets("")
    assert len(listed(guest)) == 22
    for _ in range(2):
        host_sets("Fri,mon 19:30 3x20 Cocoa,  <b>hot</b>; ", "Europe/Oslo")
    feed = guest.read("tournaments/")["calendar"]
    assert starts_at(feed, guest) == ["26 Mar 18:30 UTC", "29 Mar 17:30 UTC"]
    event, first = events_at(feed, guest)[0], listed(guest)[0]
    assert (event["summary"], event["url"], event.duration.seconds) == (
        "Cocoa, <b>hot</b>",
        f"http://localhost/races/{first['id']}",
        20 * 60,
    )
    assert guest.read("me/glance/")["tournament"]["id"] == first["id"]


def test_a_change_of_timetable_keeps_only_what_someone_has_joined(owner, guest, host_sets):
    host_sets("daily 13:00 1x10")
    first, second, *_ = listed(owner)
    owner.ok("POST", f"races/{first['id']}/join/")
    glance = owner.read("me/glance/")
    assert (glance["race"]["id"], glance["tournament"]["id"]) == (first["id"], second["id"])
    assert (glance["tournament"]["empty"], guest.read("me/glance/")["tournament"]["empty"]) == (
        True,
        False,
    )
    host_sets("daily 13:00 2x10")
    assert [each["deals"] for each in listed(owner)] == [1, *[2] * 6]
    host_sets("off")
    assert [(each["id"], each["joined"]) for each in listed(owner)] == [(first["id"], True)]


def test_it_waits_for_latecomers_whose_time_runs_from_the_start(owner, guest, host_sets, clock):
    host_sets("wed 13:00 1x10")
    race = Race.named(listed(owner)[0]["id"], owner)
    race.send(owner, "join")
    assert race.refused(owner, "start") == (403, "not_the_host")
    clock.set("2027-03-24T13:00")
    race.read()
    clock.wait(minutes=2)
    race.win(owner)
    assert guest.read("me/glance/")["tournament"]["state"] == "running"
    race.send(guest, "join", nickname="Late")
    clock.wait(minutes=2)
    race.win(guest)
    assert race.read()["state"] == "running"
    clock.wait(minutes=7)
    assert race.table("player", "elapsed_ms") == [("owner", 120_000), ("Late", 240_000)]
    advance_races()
    assert listed(guest) == []
    assert starts_at("/api/v1/tournaments/calendar.ics", guest) == ["24 Mar 13:00 UTC"]


def test_one_that_nobody_played_leaves_nothing(owner, mate, league, host_sets, clock):
    host_sets("fri 18:30 1x10")
    owner.ok("POST", league, FRIDAY)
    for each in listed(mate):
        mate.ok("POST", f"races/{each['id']}/join/")
    clock.set("2027-03-26T19:00")
    advance_races()
    assert (mate.notices(), mate.read("races/")["results"], mate.read(league)["finished"]) == (
        [],
    ) * 3
    assert (models.Race.objects.count(), mate.read("me/stats/")["played"]) == (0, 0)


def test_a_leagues_is_made_by_its_owner_and_seen_by_its_members(owner, mate, stranger, league):
    assert mate.refused("POST", league, FRIDAY) == (403, "not_the_owner")
    made, again = (owner.api("POST", league, FRIDAY | {"level": "easy"}) for _ in range(2))
    assert (made.status_code, again.status_code, made.json()) == (201, 200, again.json())
    assert owner.refused("POST", league, FRIDAY) == (409, "already_scheduled")
    key = made.json()["id"]
    assert [(each["id"], each["league_name"]) for each in listed(mate)] == [(key, "Cabin")]
    assert mate.read("me/glance/")["race"]["id"] == key
    assert (mate.notices(), owner.notices()) == (["owner scheduled a tournament in Cabin."], [])
    assert (listed(stranger), starts_at("/api/v1/tournaments/calendar.ics", mate)) == ([], [])
    assert stranger.refused("POST", f"races/{key}/join/") == (404, "not_found")


@pytest.mark.parametrize(
    "terms",
    [
        {"weekly_in": "../UTC"},
        {"starts_at": "2027-03-24T11:00:00Z"},
        {"starts_at": "2027-03-26T18:30:00"},
        {"cells": 2, "level": "easy"},
    ],
)
def test_bad_terms_are_named_and_make_nothing(owner, league, terms):
    answer = owner.api("POST", league, WEEKLY | terms)
    assert (answer.status_code, answer.json()["field"] in terms) == (400, True)
    assert listed(owner, league) == []


def test_a_league_has_only_so_many_to_come(owner, league, monkeypatch):
    monkeypatch.setattr(arranging, "MOST_COMING", 4)
    owner.ok("POST", league, FRIDAY | {"starts_at": "2027-03-25T18:30:00Z"})
    assert owner.refused("POST", league, WEEKLY) == (409, "too_many_tournaments")


def test_a_weekly_keeps_its_local_time_and_reminds_a_day_ahead(owner, mate, league, guest, clock):
    owner.ok("POST", league, WEEKLY)
    feed = mate.read(league)["calendar"]
    later = [f"{day:02} Apr 17:30 UTC" for day in (2, 9, 16, 23)]
    assert starts_at(feed, guest) == ["26 Mar 18:30 UTC", *later[:3]]
    assert [each["weekly"] for each in listed(mate)] == [True]
    reminder = ["Cabin holds its weekly tournament."]
    for moment, notices in [("03-26T19:00", []), ("04-01T17:29", []), ("04-01T17:30", reminder)]:
        clock.set(f"2027-{moment}")
        for task in (advance_races, keep_tournaments, keep_tournaments):
            task()
        assert (mate.notices(), starts_at(feed, guest)) == (notices, later)
    clock.set("2027-04-02T19:00")
    advance_races()
    assert mate.notices() == []


def test_a_weekly_goes_on_after_months_without_a_worker(owner, league, clock):
    owner.ok("POST", league, WEEKLY)
    clock.set("2027-11-01T12:00")
    keep_tournaments()
    assert [each["starts_at"] for each in listed(owner, league)] == ["2027-11-05T18:30:00Z"]


def test_a_week_or_every_week_is_cancelled_for_good(owner, mate, league, guest, clock):
    first = owner.ok("POST", league, WEEKLY)["id"]
    mate.ok("POST", f"races/{first}/join/")
    assert mate.refused("DELETE", f"{league}{first}/") == (403, "not_the_owner")
    for _ in range(2):
        owner.ok("DELETE", f"{league}{first}/")
        keep_tournaments()
    feed = mate.read(league)["calendar"]
    assert starts_at(feed, guest) == [f"{day:02} Apr 17:30 UTC" for day in (2, 9, 16, 23)]
    assert mate.notices() == ["owner cancelled one week of Friday in Cabin."]

    clock.set("2027-04-02T17:31")
    race = Race.named(listed(mate)[0]["id"], mate)
    race.send(mate, "join")
    race.resign(mate)
    assert owner.refused("DELETE", f"{league}{race.id}/") == (409, "race_started")
    for _ in range(2):
        owner.ok("DELETE", f"{league}{race.id}/?weekly=true")
    assert mate.notices()[0] == "owner cancelled every week of Friday in Cabin."
    clock.wait(days=1)
    advance_races()
    keep_tournaments()
    seen = mate.read(league)
    assert (seen["results"], [each["id"] for each in seen["finished"]]) == ([], [race.id])


def test_a_leagues_feed_keeps_text_as_text_and_ends_with_membership(owner, mate, league, guest):
    title = r"a;b,c\d END:VEVENT"
    owner.ok("POST", league, FRIDAY | {"title": title})
    feed = mate.read(league)["calendar"]
    assert [event["summary"] for event in events_at(feed, guest)] == [title]
    assert guest.refused("GET", f"{feed}é") == (404, "not_found")
    mate.ok("DELETE", league.replace("tournaments", f"members/{mate.read('me/')['id']}"))
    assert guest.refused("GET", feed) == (404, "not_found")


def test_a_deleted_league_takes_its_tournaments_and_no_others(owner, mate, league, host_sets):
    host_sets("fri 18:30 1x10")
    mate.ok("POST", f"races/{owner.ok('POST', league, WEEKLY)['id']}/join/")
    owner.ok("DELETE", league.removesuffix("tournaments/"))
    assert (mate.notices(), mate.read("me/glance/")["race"]) == ([], None)
    assert models.Race.objects.get().public
