"""A barred account plays by itself, and against nobody."""

import pytest

from snowberry.play.standings import bar, unbar
from snowberry.players.models import Player
from tests.support.racing import Race

BARRED = (403, "barred")


@pytest.fixture
def key(owner):
    return Player.objects.get(username="owner").pk


def test_every_way_into_ranked_play_is_refused_until_the_bar_is_lifted(owner, stranger, key):
    race = Race(stranger)
    asks = [
        ("POST", "daily/today/attempt/"),
        ("POST", "climbs/"),
        ("POST", "races/", {"deals": 1, "minutes": 10}),
        ("POST", "races/now/", {}),
        ("POST", f"{race.path}join/", {}),
    ]
    assert (bar(key), bar(key)) == (True, False)
    assert [owner.refused(*ask) for ask in asks] == [BARRED] * len(asks)
    assert (unbar(key), unbar(key)) == (True, False)
    assert all(owner.api(*ask).is_success for ask in asks)


def test_a_barred_player_has_casual_games_a_relaxed_daily_and_computers(owner, key, clock):
    bar(key)
    assert owner.win(owner.deal())["status"] == "won"
    owner.win(owner.ok("POST", "daily/today/attempt/", {"relaxed": True}))
    assert owner.read("daily/today/")["streak"]["current"] == 1
    race = Race.named(owner.ok("POST", "races/now/", {"pace": "gentle"})["race"], owner)
    clock.wait(seconds=60)
    assert race.win(owner)["standing"] == "ranked"


def test_wins_during_a_bar_are_removed_and_return_with_its_lifting(owner, stranger, key, clock):
    race = Race(stranger, owner)
    race.send(stranger, "start")
    clock.wait(seconds=10)
    games = [race.game(owner), owner.start_daily(), owner.ok("POST", "climbs/")["game"]]
    bar(key)
    clock.wait(seconds=100)
    assert [owner.win(game)["standing"] for game in games] == ["removed"] * 3
    race.win(stranger)
    assert race.table("player") == [("stranger",), ("owner",)]
    assert race.refused(owner, "rematch") == BARRED
    assert race.send(stranger, "rematch")["size"] == 1
    unbar(key)
    assert [owner.game(game)["standing"] for game in games] == ["ranked"] * 3
    assert owner.read("daily/today/")["attempt"]["rank"] == 1
    assert owner.ok("POST", "climbs/")["rung"] == 2


def test_a_bar_takes_a_player_out_of_races_to_come(owner, stranger, key):
    race = Race(owner, stranger)
    bar(key)
    assert race.table("player", "is_host", viewer=stranger) == [("stranger", True)]


def test_a_barred_player_gains_nothing_by_climbing_as_a_guest(owner, guest, key, clock):
    bar(key)
    game = guest.ok("POST", "climbs/")["game"]
    clock.wait(seconds=100)
    guest.win(game)
    guest.sign_in("owner").ok("POST", "me/guest-games/", {"keep": True})
    assert (owner.game(game)["standing"], owner.read("me/climbing/")["best"]) == ("removed", 0)
