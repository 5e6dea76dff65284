"""Winning every deal of a month, on a site that opened in its last days."""

from datetime import date

import pytest

from snowberry.daily.models import Day
from snowberry.daily.schedule import ensure_day


@pytest.fixture
def two_of_three(owner, win_daily, clock, monkeypatch):
    monkeypatch.setattr("snowberry.daily.calendars.FEWEST_DEALS", 3)
    for day in (29, 30, 31):
        clock.set(f"2027-03-{day} 14:00")
        ensure_day(date(2027, 3, day), seconds=0)
        if day != 30:
            win_daily(owner)


def march(player):
    calendar = player.read("me/calendar/?month=2027-03")
    return calendar["missing"], calendar["completed"]


def ornaments(viewer):
    return viewer.read("players/owner/")["ornaments"]


def test_a_month_that_is_won_so_far_is_not_complete(owner, win_daily):
    win_daily(owner)
    assert (march(owner), ornaments(owner)) == (([], False), [])


def test_a_late_win_of_the_missing_day_earns_the_ornament(two_of_three, owner, stranger, clock):
    assert (march(owner), ornaments(owner)) == ((["2027-03-30"], False), [])
    game = owner.deal(Day.objects.get(date="2027-03-30").deal_id)
    assert march(owner) == (["2027-03-30"], False)
    owner.win(game)
    assert (march(owner), ornaments(owner)) == (([], True), ["2027-03"])
    assert ornaments(stranger) == []  # It would tell how an open day went.
    clock.wait(days=1)
    assert ornaments(stranger) == ["2027-03"]


def test_a_site_that_opens_on_a_months_last_day_has_no_ornament_for_it(owner, win_daily, clock):
    clock.set("2027-03-31 14:00")
    win_daily(owner)
    calendar = owner.read("me/calendar/")
    assert (calendar["has_ornament"], calendar["completed"], ornaments(owner)) == (False, False, [])
