"""The daily without the clock."""

from uuid import UUID

import pytest

from snowberry.daily import rating
from snowberry.play import standings
from snowberry.play.models import Standing
from tests.support.jobs import finish

ATTEMPT, DAY = "daily/today/attempt/", "daily/2027-03-24/"


def relax(player):
    return player.ok("POST", ATTEMPT, {"relaxed": True})


def test_it_keeps_the_streak_with_hints_and_is_shown_to_the_league_as_won(owner, stranger):
    league = owner.found_league(stranger)
    game = relax(owner)
    assert (game["terms"]["clock"], game["deal"]) == ("player", None)
    assert owner.ok("POST", f"games/{game['id']}/hint/")["verdict"] == "winnable"
    won = owner.win(game, pace=1)
    day = owner.read(DAY)
    assert (won["standing"], won["deal"], day["attempt"]["relaxed"]) == ("unranked", None, True)
    assert (day["streak"]["current"], day["ranked"], day["attempt"]["rank"]) == (1, 0, None)
    assert owner.read("standings/")["results"] == []
    assert owner.read("me/calendar/")["days"][-1]["result"] == "won"
    row = stranger.read(f"leagues/{league['id']}/{DAY}members/")["results"][0]
    assert (row["player"], row["state"], row["elapsed_ms"]) == ("owner", "unranked", None)
    assert not standings.overrule(UUID(won["id"]), Standing.RANKED)


def test_the_choice_is_made_once_before_the_cards_are_seen(owner, stranger):
    relaxed, timed = relax(owner), stranger.start_daily()
    assert (owner.start_daily(), relax(stranger)) == (relaxed, timed)
    assert owner.refused("POST", ATTEMPT, {"relaxed": "yes"}) == (400, "invalid")


@pytest.mark.parametrize("ending", ["won", "resigned", "left", "late"])
def test_it_is_not_rated_however_it_ends(owner, account, win_daily, clock, ending):
    game = relax(owner)
    win_daily(quick := account("quick"), 60)
    win_daily(account("slow"), 90)
    if ending == "resigned":
        owner.resign(game)
    if ending == "won":
        owner.win(game)
    clock.set("2027-03-25T13:01")
    if ending == "late":
        assert owner.win(game)["standing"] == "late"
    finish(rating.rate_days)
    assert quick.read(DAY)["rating"]["change"] > 0
    assert owner.read(DAY)["rating"] is None
