"""Progress: the figures of each week and month, the habits, and the one thing to do next."""

import math
from datetime import date
from uuid import UUID

import pytest
from django.core.cache import cache

from snowberry.play.models import Standing
from snowberry.play.standings import overrule
from snowberry.progress import fields, habits, periods
from snowberry.progress.pace import Time, change_between, usual_times
from tests.support.simulated import fill_leaderboard
from tests.support.simulated_months import Month, share_called_faster


def figures(player, field, query=""):
    report = player.read(f"me/progress/{query}")
    return {period["starts_on"]: period[field] for period in report["periods"]}


@pytest.fixture
def graded(clock, workers):
    def work():
        clock.wait(minutes=1)
        workers("study")
        workers("coach")

    return work


@pytest.fixture
def throw_away(lost_game):
    return lambda player: player.act(player.deal(lost_game["deal"]), *lost_game["moves"])


@pytest.mark.parametrize(
    ("before", "after", "players"),
    [
        (Month(), Month(), 2500),
        (Month(mix=(1, 1, 3, 5)), Month(mix=(5, 3, 1, 1)), 10_000),
        (Month(), Month(patience=1.35), 2500),
    ],
    ids=["playing as before", "taking easier deals", "giving up slow games"],
)
def test_under_one_in_twenty_who_have_not_changed_are_called_faster(before, after, players):
    assert share_called_faster(before, after, players) < 0.05


def test_four_in_five_who_became_a_fifth_faster_are_told_so():
    assert share_called_faster(Month(), Month(speed=0.8), players=1500) >= 0.8


def test_months_with_no_level_in_common_are_not_compared():
    hard, easy = ([Time(ms, 40, level, True)] * 30 for ms, level in [(9000, "h"), (3000, "e")])
    assert change_between(hard, easy) is None


def test_a_week_of_harder_deals_shows_the_same_time():
    easy, hard = Time(100_000, 40, "easy", True), Time(250_000, 50, "hard", True)
    first, empty, second = usual_times([[easy] * 5 + [hard], [], [easy] + [hard] * 5])
    assert (first, empty) == (second, None)
    assert first == pytest.approx(math.sqrt(easy.ms * hard.ms), abs=1)


def test_weeks_and_months_turn_at_the_players_own_midnight(owner, clock):
    assert owner.read("me/progress/")["periods"] == []
    clock.set("2027-11-01T03:00")  # A Monday, and still Sunday in Los Angeles.
    owner.win(owner.deal())
    clock.set("2027-11-02T12:00")
    assert figures(owner, "games") == {"2027-11-01": 1}
    owner.ok("PATCH", "me/", {"zone": "America/Los_Angeles"})
    assert figures(owner, "games") == {"2027-10-25": 1, "2027-11-01": 0}
    assert figures(owner, "games", "?by=month") == {"2027-10-01": 1, "2027-11-01": 0}


def test_earlier_periods_are_reached_twelve_at_a_time(owner, clock):
    owner.win(owner.deal())
    clock.wait(weeks=12)
    latest = owner.read("me/progress/")
    assert (len(latest["periods"]), latest["later"]) == (12, None)
    earlier = owner.read(f"me/progress/?until={latest['earlier']}")
    assert ([each["games"] for each in earlier["periods"]], earlier["earlier"]) == ([1], None)
    assert owner.read(f"me/progress/?until={earlier['later']}") == latest
    assert owner.refused("GET", "me/progress/?by=day") == (400, "invalid")


def test_a_game_counts_once_by_its_cells_and_kind_however_it_is_resumed_or_ruled_on(
    owner, win_daily, monkeypatch
):
    left = owner.act(owner.deal("1"), "1a")
    owner.win(owner.ok("POST", "games/", {"deal": "ms-1", "cells": 3}))
    daily = win_daily(owner)

    def counts(query=""):
        (week,) = owner.read(f"me/progress/{query}")["periods"]
        return week["games"], week["won"]

    assert (counts(), counts("?kind=daily"), counts("?cells=3")) == ((2, 1), (1, 1), (1, 1))
    owner.win(left)
    assert counts() == (2, 2)
    monkeypatch.setattr(periods, "MOST_READ", 1)
    assert counts() == (2, 2)
    overrule(UUID(daily["id"]), Standing.REMOVED)
    assert counts() == (1, 1)


def test_quicker_wins_are_told_of_and_a_second_try_is_no_evidence(owner, clock, unthrottled):
    def play(numbers, pace):
        for number in numbers:
            owner.win(owner.deal(f"ms-{number}"), pace=pace)

    play(range(1, 7), pace=4000)
    clock.wait(weeks=1)
    play(range(1, 7), pace=500)
    assert owner.read("me/progress/")["pace"] is None
    play(range(7, 13), pace=1500)
    clock.wait(weeks=1)
    pace = owner.read("me/progress/")["pace"]
    assert (pace["starts_on"], pace["verdict"]) == ("2027-03-29", "faster")
    before, after, _ = figures(owner, "time_ms").values()
    assert after < 0.6 * before


def test_a_days_field_is_a_yardstick_once_it_is_large_enough(visitor):
    today = date(2027, 3, 24)
    fill_leaderboard(fields.FEWEST_WINS - 1)
    assert fields.medians_of([today]) == {}
    fill_leaderboard(200)
    cache.clear()
    assert fields.medians_of([today])[today] == pytest.approx(100 * math.exp(7.6), rel=0.1)


def test_a_graded_win_gives_every_figure(owner, graded, clock):
    game = owner.deal("ms-1")
    clock.wait(minutes=3)
    won = owner.win(owner.act(game, "1a", "undo"))
    graded()
    game, (week,) = owner.game(won), owner.read("me/progress/")["periods"]
    assert week["time_ms"] == game["elapsed_ms"]
    assert week["moves_over_par"] == game["moves"] - game["par"]
    assert (week["accuracy"], week["never_lost"]) == (game["accuracy"], 1)
    assert week["playing_ms"] + week["thinking_ms"] + week["wasted_ms"] == game["elapsed_ms"]
    assert week["wasted_ms"] >= 2000


def test_a_game_that_can_still_be_won_gives_nothing_of_its_grade_away(owner, throw_away, graded):
    left = throw_away(owner)
    owner.deal("7")
    graded()
    report = owner.read("me/progress/")
    assert (report["periods"][0]["left"], report["habits"]) == (1, [])
    for query in ("worth_reviewing=true", "sort=least_accurate"):
        assert owner.read(f"me/history/?{query}")["results"] == []
    owner.resign(left)
    graded()
    report = owner.read("me/progress/")
    assert report["periods"][0]["left"] == 0
    assert (report["habits"][0]["games_lost"], report["habits"][0]["game"]) == (1, left["id"])


def test_leaving_a_lost_game_gives_no_better_figures_than_resigning_it(owner, throw_away, graded):
    left = throw_away(owner)
    owner.win(owner.deal("ms-1"))
    graded()
    (before,) = owner.read("me/progress/")["periods"]
    owner.resign(left)
    graded()
    assert owner.read("me/progress/")["periods"] == [before | {"left": 0}]
    assert before["never_lost"] == 0.5


def test_wins_that_wait_for_their_grades_do_not_lower_the_share_never_lost(owner, graded):
    owner.resign(owner.act(owner.deal("7"), "1a"))
    owner.win(owner.deal("ms-1"))
    assert [*figures(owner, "never_lost").values()] == [None]
    graded()
    owner.win(owner.deal("ms-2"))
    assert [*figures(owner, "never_lost").values()] == [0.667]


def test_a_gain_over_many_weeks_is_a_trend_though_no_week_has_wins_enough(
    owner, clock, unthrottled
):
    for number, pace in enumerate([4000] * 8 + [1500] * 8, 1):
        clock.wait(weeks=number % 4 == 1)
        owner.win(owner.deal(f"ms-{number}"), pace=pace)
    report = owner.read("me/progress/")
    assert (report["pace"], report["trend"]["verdict"]) == (None, "faster")
    assert report["trend"]["starts_on"] == report["periods"][2]["starts_on"]


def test_someone_who_only_gives_up_still_has_a_next_step(owner, clock):
    dither = ["1a", "undo"] * 8
    left = owner.act(owner.deal("1"), *dither)
    clock.wait(minutes=1)
    owner.act(owner.start_daily(), *dither, pace=0)
    owner.resign(owner.act(owner.deal("2"), "1a"))
    assert owner.read("me/next-step/")["next_step"]["page"] == f"/replay/{left['id']}?review"
    clock.wait(days=3)
    assert owner.read("me/next-step/")["next_step"]["page"] == "/puzzles/next"


def test_a_rare_mistake_that_loses_a_game_outranks_a_common_cheap_one():
    def game(costs, lost_by=""):
        faults = dict.fromkeys([*costs, lost_by or "buried"], 5)
        return habits.Graded("0" * 32, None, 70, [], faults, costs, lost_by, 50)

    games = [game({"idle_move": 1})] * 20 + [game({}, "last_cell"), game({"circle": 25})]
    ranked = [(h.mistake, h.games_lost, h.moves_lost) for h in habits.costliest_first(games)]
    assert ranked == [("last_cell", 1, 0), ("circle", 0, 25), ("idle_move", 0, 20)]


def test_each_next_step_gives_way_to_another_once_it_is_done(
    owner, throw_away, graded, workers, clock
):
    def step():
        return owner.read("me/next-step/")["next_step"]

    assert step() is None
    lost = owner.resign(throw_away(owner))
    graded()
    report = owner.read("me/progress/")
    (habit, *_) = report["habits"]
    assert report["next_step"] == step()
    assert step()["page"] == f"/learn/{habit['lesson_name']}"
    owner.ok("PATCH", "me/", {"lessons": {habit["lesson_name"]: 1}})
    assert step()["page"] == f"/replay/{lost['id']}?review"
    owner.ok("POST", f"games/{lost['id']}/review/")
    assert step()["page"] == f"/puzzles/next?theme={habit['theme']}"
    workers("puzzles")
    clock.wait(days=1)
    assert step()["kind"] == "drill"
