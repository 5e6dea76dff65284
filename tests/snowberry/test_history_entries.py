"""History's rows, with their orders and filters."""

from snowberry.play.models import Game
from tests.support.racing import Race


def entries(player, query=""):
    return player.read(f"me/history/?{query}")["results"]


def ids(player, query):
    """Reads a game a page, so that every cursor is tried."""
    page = player.read(f"me/history/?limit=1&{query}")
    found = page["results"]
    while page["next"]:
        page = player.read(page["next"])
        found += page["results"]
    return [entry["game"]["id"] for entry in found]


def test_games_are_sorted_and_the_poor_one_is_worth_reviewing_until_it_is(owner, clock, workers):
    def win(cells, detours, pace):
        clock.wait(seconds=10)
        game = owner.ok("POST", "games/", {"deal": "ms-1", "cells": cells})
        return owner.win(owner.act(game, *["1a", "undo"] * detours), pace=pace)["id"]

    neat, poor, fair = win(4, 0, 3000), win(4, 60, 1000), win(3, 8, 500)
    playing = owner.act(owner.deal("7"), "1a")["id"]
    clock.wait(minutes=1)
    workers("study")
    workers("coach")
    assert ids(owner, "sort=newest")[2:] == [poor, neat]
    assert ids(owner, "status=playing") == [playing]
    assert ids(owner, "sort=fastest") == [fair, neat, poor]
    assert ids(owner, "sort=nearest_par") == ids(owner, "sort=most_accurate") == [neat, fair, poor]
    assert ids(owner, "sort=least_accurate") == [poor, fair, neat]
    assert ids(owner, "sort=fastest&kind=daily") == []
    assert ids(owner, "worth_reviewing=true") == [poor]
    owner.ok("POST", f"games/{poor}/review/")
    assert ids(owner, "worth_reviewing=true") == []

    link = owner.read("me/history/?limit=1&sort=fastest")["next"]
    assert owner.refused("GET", link.replace("fastest", "newest")) == (400, "bad_cursor")


def test_a_game_given_up_at_once_is_neither_best_nor_worst(owner, clock, workers):
    for number in (1, 2):
        owner.resign(owner.act(owner.deal(f"ms-{number}"), "1a", "2b"))
    won = owner.win(owner.deal("ms-3"))["id"]
    clock.wait(minutes=1)
    workers("study")
    workers("coach")
    assert None not in [entry["game"]["accuracy"] for entry in entries(owner)]
    assert ids(owner, "sort=most_accurate") == ids(owner, "sort=least_accurate") == [won]
    assert ids(owner, "worth_reviewing=true") == []


def test_a_daily_shows_its_rank_as_it_stands(owner, stranger, win_daily):
    win_daily(owner, 200)
    win_daily(stranger, 100)
    assert entries(owner)[0]["day"] == {"date": "2027-03-24", "rank": 2, "of": 2}
    stranger.ok("PATCH", "me/", {"hidden": True})
    assert (entries(owner)[0]["day"]["rank"], entries(stranger)[0]["day"]) == (1, None)


def test_a_deals_page_has_ones_own_tries_at_it(owner, stranger, clock):
    first = owner.act(owner.deal("5"), "1a")
    owner.win(owner.deal("6"))
    clock.wait(minutes=5)
    second = owner.win(owner.deal("5"))
    stranger.win(stranger.deal("5"))
    assert ids(owner, f"deal_of={first['id']}") == [second["id"], first["id"]]
    assert sorted(entry["tries"] for entry in entries(owner)) == [1, 2, 2]
    assert stranger.refused("GET", f"me/history/?deal_of={first['id']}") == (404, "not_found")


def test_an_earlier_try_does_not_give_a_secret_deals_number_away(owner):
    casual, daily = owner.act(owner.deal("5"), "1a"), owner.start_daily()
    Game.objects.filter(pk=casual["id"]).update(deal=Game.objects.get(pk=daily["id"]).deal)
    for game in (casual, daily):
        assert ids(owner, f"deal_of={game['id']}") == [game["id"]]
    assert [entry["tries"] for entry in entries(owner)] == [1, 1]


def test_challenges_are_listed_with_their_games(owner, stranger):
    won = owner.win(owner.deal("5"))
    owner.win(owner.deal("6"))
    stranger.win(stranger.ok("POST", f"challenges/{owner.challenge(won)['id']}/"))
    (sent,), (received,) = entries(owner, "challenge=sent"), entries(stranger, "challenge=received")
    assert (sent["game"]["id"], sent["sent"]["reply"]["player"]) == (won["id"], "stranger")
    assert received["received"]["sender"]["player"] == "owner"
    assert entries(owner, "challenge=received") == entries(stranger, "challenge=sent") == []


def test_a_races_game_shows_the_place_that_it_earned(owner, stranger, clock, seeded_deals):
    race = Race(owner, stranger)
    race.send(owner, "start")
    clock.wait(minutes=1)
    race.win(owner)
    race.resign(stranger)
    race.read()
    places = [entries(player, "kind=race")[0]["race"] for player in (owner, stranger)]
    assert [(each["id"], each["rank"]) for each in places] == [(race.id, 1), (race.id, 2)]
