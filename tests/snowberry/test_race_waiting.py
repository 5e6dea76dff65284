"""A race waits for nobody in vain."""

import pytest

from tests.support.racing import Race

pytestmark = pytest.mark.usefixtures("seeded_deals")
AT_ONE = "2027-03-24T13:00:00Z"


@pytest.fixture
def paired(owner, stranger, clock):
    """A race of Race now, in which both have their cards."""
    for player in (owner, stranger, owner, stranger):
        clock.wait(milliseconds=100)
        race_id = player.ok("POST", "races/now/")["race"]
    race = Race.named(race_id, owner)
    clock.wait(seconds=5)
    race.game(owner)
    race.game(stranger)
    return race


def test_whoever_is_done_can_stop_waiting_for_a_host_who_never_came(owner, stranger, guest, clock):
    race = Race(owner, stranger, starts_at=AT_ONE)
    clock.set("2027-03-24T13:00")
    assert race.refused(stranger, "finish") == (409, "still_racing")
    race.resign(stranger)
    clock.wait(seconds=59)
    assert not race.read(stranger)["can_stop_waiting"]
    assert race.refused(stranger, "finish") == (409, "still_racing")
    clock.wait(seconds=1)
    seen = race.read(stranger)
    assert (seen["state"], seen["can_stop_waiting"]) == ("running", True)
    guest.deal()
    assert race.refused(guest, "finish") == (403, "not_entered")
    for _ in range(2):
        assert race.send(stranger, "finish")["finished_at"] == "2027-03-24T13:01:00Z"
    assert (race.game(owner), owner.read("me/stats/")["played"]) == (None, 0)


def test_a_leagues_tournament_is_not_cut_short(owner, stranger, clock):
    race = Race(owner, league=owner.found_league(stranger)["id"], starts_at=AT_ONE)
    race.send(stranger, "join")
    clock.set("2027-03-24T13:00")
    race.resign(owner)
    clock.wait(minutes=5)
    assert race.refused(owner, "finish") == (409, "still_racing")


def test_race_now_ends_a_minute_after_a_rival_closed_the_page(
    owner, stranger, paired, clock, workers
):
    game = paired.game(stranger)
    clock.wait(seconds=59)
    paired.win(owner)
    assert paired.read()["state"] == "running"
    clock.wait(seconds=1)
    assert paired.read()["state"] == "finished"
    workers("rankings")
    (gained,), (lost,) = paired.table("rating_change")
    assert gained > 0 > lost
    ended = stranger.game(game)
    assert (ended["final"], ended["terms"]["ends_at"]) == (True, paired.read()["finished_at"])


@pytest.mark.parametrize("sign", ["looks", "moves"])
def test_a_rival_who_is_still_there_is_waited_for(owner, stranger, paired, clock, sign):
    game = paired.game(stranger)
    paired.resign(owner)
    for _ in range(3):
        clock.wait(seconds=40)
        game = paired.game(stranger) if sign == "looks" else stranger.act(game, "1a", "undo")
        assert paired.read()["state"] == "running"


@pytest.mark.django_db(transaction=True)
def test_an_open_page_counts_as_being_there(watch, owner, stranger, paired, clock):
    paired.resign(owner)
    clock.wait(minutes=2)
    watch(stranger, paired.path).comes_to(state="running")
    assert paired.read()["state"] == "running"


def test_a_rival_may_come_back_if_nobody_was_waiting(owner, stranger, guest, paired, clock):
    paired.resign(owner)
    clock.wait(minutes=5)
    assert paired.read(guest)["state"] == "running"
    assert paired.win(stranger)["status"] == "won"


def test_a_sole_host_who_leaves_and_returns_hosts_again(owner, stranger):
    race = Race(owner, starts_at=AT_ONE)
    race.send(owner, "leave")
    assert race.send(owner, "join")["you"]["is_host"]
    assert race.send(stranger, "join")["host"] == "owner"


def test_race_now_says_when_it_gives_a_race_that_was_left_running(guest, clock):
    first = guest.ok("POST", "races/now/", {"pace": "gentle"})
    assert (first["is_under_way"], guest.ok("POST", "races/now/")) == (False, first)
    clock.wait(minutes=1)
    assert guest.ok("POST", "races/now/") == first | {"is_under_way": True}
    Race.named(first["race"], guest).send(guest, "leave")
    assert guest.ok("POST", "races/now/") == {"race": None, "is_under_way": False}


def test_a_resigned_deal_is_told_from_one_that_ran_out_of_time(owner, stranger, clock, workers):
    race = Race(owner, stranger)
    race.send(owner, "start")
    clock.wait(seconds=5)
    games = {owner: race.resign(owner), stranger: race.game(stranger)}
    clock.wait(hours=1)
    for _ in range(2):
        assert [player.game(game)["timed_out"] for player, game in games.items()] == [False, True]
        workers("time_out")
