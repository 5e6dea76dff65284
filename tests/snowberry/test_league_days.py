from datetime import date

import pytest

from snowberry.leagues.today import mates_today
from snowberry.players.models import Player

TODAY = date(2027, 3, 24)


@pytest.fixture
def league(owner):
    return owner.ok("POST", "leagues/", {"name": "Cabin"})


@pytest.fixture
def member(account, league):
    def join(name):
        player = account(name)
        player.ok("POST", f"invitations/{league['invite']}/")
        return player

    return join


def test_who_has_played_today_takes_two_queries(
    owner, member, stranger, win_daily, clock, django_assert_num_queries
):
    quick, slow, idle = map(member, ["quick", "slow", "idle"])
    win_daily(idle)
    clock.wait(days=1)
    for player in (owner, stranger, quick):
        win_daily(player)
    slow.start_daily()
    owner.ok("POST", "leagues/", {"name": "Empty"})
    viewer = Player.objects.get(username="owner")
    with django_assert_num_queries(2):
        cabin, empty = mates_today(viewer, date(2027, 3, 25))
    assert (cabin.size, cabin.mates) == (4, [("slow", False, False), ("quick", False, True)])
    assert (empty.size, empty.mates) == (1, [])
