"""The daily on a player's own date, wherever she is."""

import importlib
import itertools
import json
import re
from datetime import date, datetime, timedelta
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.core.cache import caches
from django.db import connection
from django.db.models import F

from snowberry.daily import closing, rating, schedule, scores, streaks
from snowberry.daily.models import Day, Placing, first_open_day, open_dates
from snowberry.deals import drawing
from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.rankings.models import Score
from tests.support.jobs import finish

KIRITIMATI, BERLIN, LOS_ANGELES, PAGO_PAGO = ZONES = (
    "Pacific/Kiritimati",
    "Europe/Berlin",
    "America/Los_Angeles",
    "Pacific/Pago_Pago",
)
UPGRADE = importlib.import_module("snowberry.daily.migrations.0005_own_dates")


@pytest.fixture(autouse=True)
def any_level(monkeypatch):
    monkeypatch.setattr(schedule, "winnable_at", lambda *_: drawing.winnable_deal())


@pytest.fixture
def at(clock):
    """Sets the clock to a local time, and returns that moment."""

    def go(zone, local):
        moment = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone))
        clock.set(moment.astimezone(ZoneInfo("UTC")).isoformat())
        return moment

    return go


@pytest.fixture
def win(clock):
    def win_date(player, day="today", seconds=100):
        game = player.ok("POST", f"daily/{day}/attempt/")
        clock.wait(seconds=seconds)
        return player.win(game)

    return win_date


def move(player, zone):
    assert player.ok("PATCH", "me/", {"zone": zone})["zone"] == zone
    return player


def today(player):
    return player.read("daily/today/")


def streak(player):
    return today(player)["streak"]["current"]


@pytest.mark.parametrize("zone", ZONES)
def test_today_turns_at_her_midnight_through_daylight_saving_and_the_years_end(owner, at, zone):
    move(owner, zone)
    # Clocks change in Los Angeles on the first and the fourth, and in Berlin on the other two.
    for day in ("2027-03-14", "2027-03-28", "2027-10-31", "2027-11-07", "2027-12-31"):
        at(zone, f"{day}T00:00")
        first = today(owner)
        last_second = at(zone, f"{day}T23:59:59")
        assert first["date"] == owner.read("me/glance/")["daily"]["date"] == day
        assert datetime.fromisoformat(first["next_at"]).timestamp() == last_second.timestamp() + 1
        assert owner.read("me/calendar/")["days"][-1]["date"] == day
    at(zone, "2028-01-01T00:00")
    assert (today(owner)["date"], owner.read("me/calendar/")["month"]) == ("2028-01-01", "2028-01")
    assert owner.read("standings/?period=month")["since"] == "2028-01-01"


def test_without_a_zone_today_is_utcs_and_a_device_knows_best(owner, guest, clock):
    clock.set("2027-03-25T03:00")
    assert (today(owner)["date"], owner.read("me/")["zone"]) == ("2027-03-25", None)
    assert today(owner)["next_at"] == "2027-03-26T00:00:00Z"
    move(owner, BERLIN)
    for player in (owner, guest):
        player.cookies["zone"] = LOS_ANGELES
        assert today(player)["date"] == "2027-03-24"
        player.cookies["zone"] = "../../etc/passwd"
        assert today(player)["date"] == "2027-03-25"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "", "Europe", "UTC\0", 5])
def test_an_unknown_zone_is_refused(owner, zone):
    assert owner.refused("PATCH", "me/", {"zone": zone}) == (400, "invalid")


def test_a_page_says_for_which_zone_its_answers_are(owner, clock):
    clock.set("2027-03-25T03:00")
    owner.cookies["zone"] = LOS_ANGELES
    page = re.search(r'id="preloaded"[^>]*>(.*?)</script>', owner.get("/daily").text)
    preloaded = json.loads(page[1])
    day = json.loads(preloaded["answers"]["/api/v1/daily/today/"])
    assert (preloaded["zone"], day["date"]) == (LOS_ANGELES, "2027-03-24")


@pytest.mark.parametrize(
    ("moment", "answer"),
    [
        ("2027-03-25T09:59:59", 404),
        ("2027-03-25T10:00", 201),
        ("2027-03-27T12:59:59", 201),
        ("2027-03-27T13:00", 409),
    ],
)
def test_a_date_can_be_started_while_it_is_that_date_anywhere_and_for_an_hour_more(
    owner, clock, moment, answer
):
    schedule.ensure_day(date(2027, 3, 26), seconds=0)
    clock.set(moment)
    assert owner.api("POST", "daily/2027-03-26/attempt/").status_code == answer


def test_a_new_server_has_every_open_date_and_no_other(guest, monkeypatch):
    assert guest.read("daily/2027-03-25/")["closes_at"] == "2027-03-26T13:00:00Z"
    for day in ("2027-03-22", "2027-03-26", "soon"):
        assert guest.refused("GET", f"daily/{day}/") == (404, "not_found")
    monkeypatch.setattr(schedule, "DAYS_AHEAD", 0)
    finish(schedule.keep_schedule)
    assert [day.date.day for day in Day.objects.order_by("date")] == [23, 24, 25]


def test_a_streak_lasts_until_its_first_unplayed_date_closes(owner, at, win):
    move(owner, LOS_ANGELES)
    at(LOS_ANGELES, "2027-03-25T08:00")
    win(owner)
    at(LOS_ANGELES, "2027-03-26T23:55")
    game = owner.start_daily()
    at(LOS_ANGELES, "2027-03-27T05:59")
    yesterday = {"date": "2027-03-26", "closes_at": "2027-03-27T13:00:00Z", "game": game["id"]}
    assert (streak(owner), today(owner)["still_open"]) == (1, [yesterday])
    run = streaks.living_run(owner.read("me/")["id"])
    assert (run.needs, run.ends_at) == (
        date(2027, 3, 26),
        Game.objects.get(pk=game["id"]).secret_until,
    )
    at(LOS_ANGELES, "2027-03-27T06:00")
    assert (streak(owner), today(owner)["still_open"]) == (0, [])


def test_a_streak_outlives_playing_today_before_yesterday_but_not_a_resignation(owner, at, win):
    move(owner, BERLIN)
    for day in (25, 26):
        at(BERLIN, f"2027-03-{day}T08:00")
        win(owner)
    at(BERLIN, "2027-03-28T08:00")
    win(owner)
    assert streak(owner) == 2
    assert win(owner, today(owner)["still_open"][0]["date"])["standing"] == "ranked"
    assert streak(owner) == 4
    assert owner.read("players/owner/")["daily_streak"] == {"current": 4, "best": 4}
    at(BERLIN, "2027-03-29T08:00")
    owner.resign(owner.start_daily())
    assert streak(owner) == 0


def test_the_open_dates_make_one_run_in_any_order():
    for order in itertools.permutations([3, 4, 5]):
        days = streaks.DaysInARow()
        for day in (1, 2, *order):
            days.add(date(2027, 3, day))
        assert (days.runs, days.best) == ([(date(2027, 3, 5), 5)], 5), order


def test_a_flight_that_skips_a_date_leaves_it_to_be_played(owner, at, win):
    at(PAGO_PAGO, "2027-03-25T20:00")
    win(move(owner, PAGO_PAGO))
    at(KIRITIMATI, "2027-03-27T01:00")
    day = today(move(owner, KIRITIMATI))
    assert (day["date"], streak(owner)) == ("2027-03-27", 1)
    assert [each["date"] for each in day["still_open"]] == ["2027-03-26"]
    win(owner, "2027-03-26")
    win(owner)
    assert streak(owner) == 3


def test_a_flight_that_repeats_a_date_gives_no_second_attempt(owner, at, win):
    at(KIRITIMATI, "2027-03-26T08:00")
    won = win(move(owner, KIRITIMATI))
    assert today(move(owner, PAGO_PAGO))["date"] == "2027-03-25"
    assert owner.read("me/calendar/")["days"][-1]["result"] == "won"
    at(PAGO_PAGO, "2027-03-26T08:00")
    assert (owner.start_daily()["id"], streak(owner)) == (won["id"], 1)


def test_a_game_that_was_begun_before_a_flight_to_the_west_is_still_offered(owner, at):
    at(KIRITIMATI, "2027-03-26T08:00")
    game = move(owner, KIRITIMATI).start_daily()
    day = today(move(owner, PAGO_PAGO))
    assert (day["date"], [each["game"] for each in day["still_open"]]) == (
        "2027-03-25",
        [game["id"]],
    )


def test_a_mate_who_is_a_day_ahead_shows_on_that_date_and_spoils_nothing(owner, stranger, at, win):
    league = move(owner, LOS_ANGELES).found_league(move(stranger, KIRITIMATI))
    stranger.ok("PATCH", "me/", {"allow_watching": True})
    members = f"leagues/{league['id']}/daily/today/members/"
    at(KIRITIMATI, "2027-03-26T08:00")
    ahead = win(stranger)
    assert {row["state"] for row in owner.read(members)["results"]} == {"absent"}
    assert [each["started_today"] for each in owner.read("leagues/")["results"]] == [0]
    assert owner.read("daily/today/ghosts/")["results"] == []
    win(owner)
    assert owner.refused("GET", f"games/{ahead['id']}/") == (404, "not_found")

    at(LOS_ANGELES, "2027-03-26T08:00")
    assert owner.read(members)["closes_at"] == "2027-03-27T13:00:00Z"
    first = owner.read(members)["results"][0]
    assert (first["player"], first["state"], first["game"]) == ("stranger", "ranked", None)
    assert "stranger" in [each["name"] for each in owner.read("daily/today/ghosts/")["results"]]


def test_both_ends_of_the_earth_share_a_leaderboard_and_a_rating(owner, stranger, at, win, clock):
    at(KIRITIMATI, "2027-03-26T00:00")
    win(move(owner, KIRITIMATI))
    at(PAGO_PAGO, "2027-03-26T23:59")
    win(move(stranger, PAGO_PAGO), seconds=200)
    finish(rating.rate_days)
    assert owner.read("players/owner/")["rating"] is None
    first = owner.read("daily/2027-03-26/leaderboard/?by=moves&limit=1")
    rows = first["results"] + owner.read(first["next"])["results"]
    assert {row["player"] for row in rows} == {"owner", "stranger"}
    clock.set("2027-03-27T13:01")
    finish(rating.rate_days)
    assert owner.read("daily/2027-03-26/")["rating"]["change"] > 0


def test_equal_times_go_to_fewer_moves_however_far_apart_the_wins_came():
    day = Day(date=date(2027, 3, 26))
    first, last = (
        scores.marks_of([(day.date, uuid4(), 90_000, moves, won_at)])["daily 2027-03-26 time"]
        for moves, won_at in [(51, day.opens_at), (50, day.closes_at)]
    )
    assert last < first


@pytest.mark.django_db(transaction=True)
def test_a_socket_of_today_follows_her_date(owner, at, win, watch):
    at(KIRITIMATI, "2027-03-26T08:00")
    league = move(owner, KIRITIMATI).found_league()
    win(owner)
    assert watch(owner, "daily/today/").comes_to()["ranked"] == 1
    members = watch(owner, f"leagues/{league['id']}/daily/today/members/")
    assert members.comes_to()["day"]["date"] == "2027-03-26"


def test_the_upgrade_keeps_a_past_close_and_puts_off_the_next(owner, stranger, clock, win):
    late = owner.start_daily()
    win(stranger)
    clock.set("2027-03-25T02:00")
    under_way = owner.start_daily()
    for day in Day.objects.all():  # This is how release 2.0 left them.
        close = day.closes_at - timedelta(hours=12)
        Deal.objects.filter(pk=day.deal_id).update(reserved_until=close)
        Game.objects.filter(daily=day.date).update(secret_until=close)
    UPGRADE.move_the_closes(apps, None)
    caches["process"].clear()
    schedule._settled.clear()

    past = owner.read("daily/2027-03-24/")
    assert (past["closes_at"], past["closed"]) == ("2027-03-25T01:00:00Z", True)
    assert (open_dates(), today(owner)["still_open"]) == ([date(2027, 3, 25)], [])
    assert owner.win(late)["standing"] == "late"
    assert stranger.read("players/stranger/")["podiums"]["first"] == 1

    clock.set("2027-03-26T12:00")
    assert not closing.close_piece(first_open_day())
    assert owner.read("daily/2027-03-25/")["deal"] is None
    won = owner.win(under_way)
    assert (won["standing"], won["deal"]) == ("ranked", None)


def test_the_upgrade_stores_ties_as_a_new_win_would(owner, win):
    won = win(owner)
    ties = Score.objects.order_by("board").values_list("tie", flat=True)
    as_new = list(ties), Placing.objects.get().tie
    for rows in (Score.objects.filter(board__endswith="time"), Placing.objects):
        rows.update(tie=F("tie") - won["moves"] * 2**37)  # This is how release 2.0 left them.
    with connection.cursor() as cursor:
        for statement in UPGRADE.WIDEN_TIES:
            cursor.execute(statement)
    assert (list(ties.all()), Placing.objects.get().tie) == as_new
