"""Which puzzle comes next, and the mining that keeps some in stock."""

import itertools
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from snowberry.platform import jobs
from snowberry.platform.jobs import running
from snowberry.platform.models import Job, Lane
from snowberry.play.models import Game
from snowberry.players.models import Player
from snowberry.puzzles import supply
from snowberry.puzzles.models import Drill, Puzzle
from snowberry.rankings import models as rankings
from snowberry.rankings.skill import Skill, chance
from solver.analysis.puzzles import THEMES_OF, Kind, Theme
from tests.support import statements
from tests.support.puzzles import ESCAPE, FINISH
from tests.support.solvers import simulate, stock

pytestmark = pytest.mark.usefixtures("db", "unthrottled")


@pytest.fixture(autouse=True)
def small_stock(monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr("secrets.randbits", lambda _: next(seeds))
    for name, value in {"AHEAD": 2, "AHEAD_IN_A_THEME": 1}.items():
        monkeypatch.setattr(supply, name, value)
    monkeypatch.setattr(supply, "GAMES_A_TURN", dict.fromkeys(Kind, 1))
    monkeypatch.setattr(jobs, "PIECE_SECONDS", 0)


def stock_up_for_newcomers():
    supply.keep_for_newcomers()
    running.run(supply.restock.waiting.get(subject=supply.NEWCOMER))


def take(player, **asked):
    """The puzzle that they are given, as it was before they gave it up."""
    attempt = player.ok("POST", "puzzles/attempts/", asked)
    puzzle = Puzzle.objects.get(attempts=attempt["id"])
    player.resign(attempt)
    return puzzle


def rate(name, mu):
    player = Player.objects.get(username=name)
    player.ratings.create(kind=rankings.RatingKind.PUZZLE, mu=mu, sigma=60, results=100)


def fill_stock(rating, but=None):
    for puzzle in (FINISH, ESCAPE):
        themes = tuple(theme for theme in THEMES_OF[puzzle.kind] if (puzzle.kind, theme) != but)
        stock([rating] * 2, replace(puzzle, themes=themes))


def mine_all(workers):
    while supply.restock.waiting.exists():
        workers(supply.restock.name)


@pytest.mark.parametrize("mu", [1100, 1900])
def test_the_next_is_one_that_the_player_solves_about_three_times_in_four(owner, mu):
    stock(range(500, 2500, 20))
    rate("owner", mu)
    assert chance(Skill(mu, 60), Skill(take(owner).rating, 0)) == pytest.approx(0.75, abs=0.07)


def test_none_comes_twice_however_far_the_rest_are_and_others_still_get_them(owner, stranger):
    rows = stock([300, 1200, 1200, 2900])
    assert {take(owner) for _ in rows} == set(rows)
    assert owner.refused("POST", "puzzles/attempts/") == (503, "no_puzzle_yet")
    assert take(stranger) in rows


def test_a_kind_and_a_theme_count_for_more_than_the_rating(owner):
    stock([1200] * 3)
    (finish,) = stock([1900], FINISH)
    (ordered,) = stock([2400], replace(FINISH, themes=(Theme.HOME, Theme.ORDER)))
    assert [take(owner, theme="order"), take(owner, kind="finish")] == [ordered, finish]


def test_a_first_rating_rises_with_the_fallible_players_misses_and_with_the_length():
    puzzles = [replace(FINISH, difficulty=share) for share in (0, 0.3, 0.6, 1)]
    puzzles.append(replace(puzzles[-1], solution=FINISH.solution * 2))
    ratings = [supply.first_rating(puzzle).mu for puzzle in puzzles]
    assert ratings == sorted(set(ratings))


def test_a_new_server_mines_both_kinds(workers):
    supply.keep_for_newcomers()
    while Puzzle.objects.values("kind").distinct().count() < len(Kind):
        assert supply.restock.waiting.exists()
        workers(supply.restock.name)


def test_no_players_game_secret_or_private_yields_a_puzzle(
    owner, stranger, lost_game, clock, workers
):
    for is_secret in (False, True):
        game = owner.act(owner.deal(lost_game["deal"]), *lost_game["moves"])
        if is_secret:
            Game.objects.filter(pk=game["id"]).update(kept_secret=True)
        owner.ok("POST", f"games/{game['id']}/resign/")
    clock.wait(days=2)
    workers()
    # Its own player gets the mistake back, so a puzzle could have been made of it.
    assert (owner.read("me/puzzles/")["drills"]["due"], Puzzle.objects.count()) == (1, 0)
    assert stranger.refused("POST", "puzzles/attempts/") == (503, "no_puzzle_yet")

    with statements.recorded() as mining:
        while not Puzzle.objects.exists():
            workers(supply.restock.name)
    tables = set(re.findall(r'(?:FROM|JOIN) "(\w+)"', " ".join(mining)))
    assert "puzzles_puzzle" in tables
    assert not tables & {"play_game", "play_action", "puzzles_drill", "deals_deal"}
    assert take(stranger).board != Drill.objects.get().board


def test_a_full_stock_is_left_alone():
    fill_stock(1200)
    stock_up_for_newcomers()
    assert (Puzzle.objects.count(), Job.objects.count()) == (4, 0)


def test_a_missing_theme_is_mined_until_it_is_there(workers):
    fill_stock(1200, but=(Kind.FINISH, Theme.HOME))
    stock_up_for_newcomers()
    mine_all(workers)
    *others, last = Puzzle.objects.order_by("pk")
    assert (last.kind, Theme.HOME in last.value.themes) == ("finish", True)
    assert not any("home" in row.themes and abs(row.rating - 1200) < 290 for row in others)


def test_a_player_beyond_every_puzzle_is_restocked_with_the_hardest(owner, workers):
    fill_stock(1700)
    rate("owner", 2800)
    take(owner, kind="finish")
    mine_all(workers)
    unseen = Puzzle.objects.filter(kind="finish", attempts=None, rating__range=(1550, 1850))
    assert unseen.count() == 2


def test_retries_do_not_keep_a_players_stock_from_being_looked_over(owner):
    stock(range(500, 2000, 10))
    take(owner)
    Job.objects.all().delete()
    for _ in range(4):
        attempt = owner.ok("POST", "puzzles/attempts/")
        owner.resign(attempt)
        retry = owner.ok("POST", f"puzzles/attempts/{attempt['id']}/retry/")
        owner.resign(retry)
    assert supply.restock.waiting.exists()


def test_a_rating_that_is_never_found_is_sought_only_while_its_player_plays(
    owner, workers, clock, monkeypatch
):
    monkeypatch.setattr(supply, "NEAR", 0)
    fill_stock(1200)
    fill_stock(1200)
    take(owner)
    workers(supply.restock.name)
    assert supply.restock.waiting.exists()

    clock.wait(seconds=supply.STILL_PLAYING.total_seconds() + 1)
    workers(supply.restock.name)
    assert not supply.restock.waiting.exists()


@pytest.mark.parametrize(("plenty", "is_sought"), [(4, False), (100, True)])
def test_for_newcomers_it_is_sought_only_until_there_are_plenty(monkeypatch, plenty, is_sought):
    monkeypatch.setattr(supply, "PLENTY", plenty)
    fill_stock(2500)
    stock_up_for_newcomers()
    assert supply.restock.waiting.exists() == is_sought


def test_a_turn_ends_even_if_it_finds_nothing_and_serves_both_kinds(monkeypatch):
    tried = []
    monkeypatch.setattr(supply, "mine", lambda _seed, kind, _stop: tried.append(kind))
    fill_stock(2500)
    stock_up_for_newcomers()
    assert tried == list(Kind)
    assert supply.restock.waiting.exists()


def test_mining_waits_for_a_hint_and_goes_on_after_it(clock):
    stock([1200])
    hint = Job.objects.create(name="hint", lane=Lane.PLAYER, due_at=timezone.now())
    stock_up_for_newcomers()
    assert Puzzle.objects.count() == 1
    assert supply.restock.waiting.get().due_at > timezone.now()

    hint.delete()
    clock.wait(seconds=2)
    while not Puzzle.objects.filter(kind="finish").exists():
        assert running.run(supply.restock.waiting.get())


@pytest.mark.parametrize(("embedded", "mined"), [(True, 0), (False, 1)])
def test_a_hint_under_way_stops_only_a_miner_in_its_own_process(
    settings, embedded, mined, monkeypatch
):
    tried = []
    monkeypatch.setattr(supply, "mine", lambda _seed, kind, _stop: tried.append(kind))
    settings.SNOWBERRY = replace(settings.SNOWBERRY, database_url="" if embedded else "postgres://")
    stock([1200])
    later = timezone.now() + timedelta(minutes=1)
    Job.objects.create(name="hint", lane=Lane.PLAYER, is_running=True, due_at=later)
    stock_up_for_newcomers()
    assert tried.count(Kind.FINISH) == mined


def test_ratings_recover_known_strengths_and_about_three_in_four_are_solved():
    found = simulate(players=6, rounds=25, puzzles=70)
    assert found.solved_share == pytest.approx(0.75, abs=0.12)
    assert found.players_error < 0.7 * found.players_error_at_first
    assert found.players_correlation > 0.7
    assert found.puzzles_error < found.puzzles_error_at_first
