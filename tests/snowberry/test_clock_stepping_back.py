"""The server's clock is set back in the middle of play, as a time service may do."""

from datetime import datetime

import pytest
from django.core.management import call_command

from tests.support.racing import Race, short_line
from tests.support.visitors import winning_line

pytestmark = pytest.mark.usefixtures("seeded_deals")


def acted_at(game):
    return datetime.fromisoformat(game["acted_at"])


@pytest.fixture
def race(owner, stranger, clock):
    race = Race(stranger, owner, level="easy")
    race.send(stranger, "start")
    clock.wait(seconds=5)
    for player in (owner, stranger):
        race.game(player)
    return race


@pytest.mark.parametrize("step", [30, 90, 3600])
def test_the_first_to_finish_a_race_wins_it_and_is_rated_so(
    race, owner, stranger, clock, workers, capsys, step
):
    clock.wait(seconds=60)
    race.win(owner)
    clock.wait(seconds=-step)
    second = race.win(stranger)
    assert (second["standing"], second["elapsed_ms"] > 60_000) == ("ranked", True)
    assert stranger.read("me/stats/")["best_ms"] == second["elapsed_ms"]
    assert race.read()["state"] == "finished"
    clock.wait(seconds=step + 60)
    workers("rankings")
    first, last = race.table("player", "rank", "rating_change")
    assert (first[:2], last[:2], first[2] > 0 > last[2]) == (("owner", 1), ("stranger", 2), True)
    call_command("recount")
    assert "corrected 0" in capsys.readouterr().out


def test_a_race_game_is_not_resigned_before_it_was_dealt(race, owner, stranger, clock):
    clock.wait(seconds=-30)
    race.resign(owner)
    clock.wait(seconds=60)
    race.resign(stranger)
    assert owner.read(f"{race.place_of(owner)}deals/0/")["elapsed_ms"] == 0


def test_a_tournament_whose_cards_are_dealt_keeps_its_terms(owner, clock):
    race = Race(owner, deals=2, starts_at="2027-03-24T13:00:00Z")
    clock.set("2027-03-24T13:00")
    race.game(owner)
    clock.wait(seconds=-30)
    assert owner.refused("PATCH", race.path, {"deals": 1}) == (409, "race_started")


@pytest.mark.parametrize("start", ["daily/today/attempt/", "climbs/"])
def test_a_ranked_game_is_timed_by_its_device_while_the_clock_is_behind(owner, clock, start):
    begun = owner.ok("POST", start)
    game = begun.get("game", begun)
    first, *rest = short_line(game)
    clock.wait(seconds=5)
    game = owner.act(game, first, pace=5000)
    clock.wait(hours=-13)  # Into the day before.
    won = owner.act(game, *rest, pace=2000)
    assert (won["standing"], won["elapsed_ms"]) == ("ranked", 5000 + 2000 * len(rest))
    assert acted_at(won) > acted_at(game)


def test_a_device_cannot_claim_years_while_the_clock_is_behind(owner, clock):
    game = owner.start_daily()
    clock.wait(seconds=-30)
    assert owner.act(game, "1a", pace=10**11)["elapsed_ms"] == 180_000


def test_a_casual_game_keeps_its_own_time_and_its_log_stays_in_order(owner, clock):
    game = owner.deal()
    first, *rest = winning_line(game)
    game = owner.act(game, first)
    clock.wait(days=-1)
    won = owner.act(game, *rest)
    assert (won["elapsed_ms"], acted_at(won)) == (1000 * (1 + len(rest)), acted_at(game))
