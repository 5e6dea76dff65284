"""Every game is graded unasked, and nothing of that shows while it would be help."""

import importlib

import pytest
from django.db import connection

from snowberry.coach import grading, ungraded
from snowberry.coach.models import Grade, Question, Ungraded
from snowberry.deals.models import Deal
from snowberry.deals.signals import deal_studied
from snowberry.platform.models import Job
from snowberry.play.models import Game
from solver import Budget, shortest

LOST = ("694108424", ["86", "1b", "73", "5c", "5d", "35", "8a"])


@pytest.fixture
def soon(clock, coach_works):
    def pass_a_moment():
        clock.wait(seconds=10)
        coach_works()

    return pass_a_moment


@pytest.fixture
def graded_in_order(monkeypatch):
    """Notes each game's id in place of the searches."""
    order = []
    monkeypatch.setattr(grading, "_search", lambda game_id, *_: order.append(str(game_id)))
    return order


def in_idle_time():
    Job.objects.all().delete()
    while ungraded.grade_in_idle_time():
        pass


def resigned(player, deal="ms-1"):
    game = player.act(player.deal(deal), "1a")
    player.resign(game)
    return game["id"]


def test_a_win_is_graded_unasked_as_its_review_would(owner, soon, coach_works):
    won = owner.win(owner.act(owner.deal(LOST[0]), *LOST[1], "restart"))
    assert won["accuracy"] is None
    soon()
    game, grade = owner.game(won), Grade.objects.get()
    assert (game["accuracy"], game["assisted"]) == (grade.accuracy, False)
    assert (len(grade.losing_moves), grade.is_never_lost_win) == (1, False)
    assert grade.playing_ms + grade.thinking_ms + grade.wasted_ms == won["elapsed_ms"]
    assert set(grade.costs) == set(grade.faults) != set()
    assert Question.objects.count() == Ungraded.objects.count() == 0

    line = shortest(Deal.objects.get().layout, Budget(nodes=300_000)).notation
    Deal.objects.update(line=line)
    deal_studied.send(Deal, deal=Deal.objects.get())
    par, accuracy = len(line.split()), owner.game(won)["accuracy"]
    assert accuracy == 100 * par // grade.weight
    assert Grade.objects.get().moves_over_par == won["moves"] - par
    owner.ok("POST", f"games/{won['id']}/review/")
    coach_works()
    review = owner.read(f"games/{won['id']}/review/")
    assert review["accuracy"] == accuracy
    assert sum(each["lost"] for each in review["stretches"]) == won["moves"] - par


def test_nothing_shows_of_a_game_that_was_only_left_until_it_is_over(owner, soon):
    left = owner.act(owner.deal(LOST[0]), *LOST[1])
    owner.deal()
    in_idle_time()
    assert Grade.objects.get().lost_by == "no_cell_back"
    assert (owner.game(left)["accuracy"], owner.game(left)["assisted"]) == (None, False)
    assert owner.read("me/coaching/")["reviewed"] == 0
    assert owner.refused("GET", f"games/{left['id']}/review/") == (404, "no_review")
    assert owner.read("me/games.json")["grades"] == []

    owner.resign(left)
    soon()
    assert owner.game(left)["accuracy"] == owner.read("me/coaching/")["accuracy"] is not None
    assert (
        owner.read("me/games.json")["grades"][0]["losing_moves"]
        == Grade.objects.get().losing_moves
        != []
    )


def test_a_resumed_game_is_graded_again(owner, soon, coach_works):
    game = owner.act(owner.deal(LOST[0]), *LOST[1])
    owner.deal()
    owner.ok("POST", f"games/{game['id']}/review/")
    coach_works()
    as_left = owner.game(game)["accuracy"]
    assert as_left is not None
    game = owner.act(game, "restart")
    assert game["accuracy"] is None
    assert owner.win(game)["accuracy"] is None
    soon()
    grade = Grade.objects.get()
    assert (owner.game(game)["accuracy"], grade.lost_by) == (grade.accuracy, "")
    assert grade.accuracy > as_left


def test_a_game_that_stops_again_while_it_is_graded_still_waits(owner):
    game = owner.act(owner.deal(), "1a")
    owner.deal("2")
    as_read = Game.objects.get(pk=game["id"])
    owner.resign(owner.act(game, "2b"))
    grading.grade(as_read)
    assert (owner.game(game)["accuracy"], Ungraded.objects.count()) == (None, 1)


def test_a_flood_of_one_players_games_keeps_nobody_waiting(owner, guest, clock, graded_in_order):
    own, flood = resigned(owner), []
    for number in range(3):
        clock.wait(seconds=1)
        flood.append(resigned(guest, str(number + 1)))
    ungraded.grade_fresh()
    assert graded_in_order == [flood[2], own, flood[1], flood[0]]


def test_nothing_is_graded_in_a_rush(owner, clock, graded_in_order, monkeypatch):
    monkeypatch.setattr(ungraded, "AT_A_TIME", 2)
    games = {resigned(owner, "1"), resigned(owner, "2")}
    ungraded.grade_fresh()
    assert (ungraded.grade_in_idle_time(), graded_in_order) == (False, [])
    clock.wait(minutes=1)
    ungraded.grade_fresh()
    assert set(graded_in_order) == games


def test_grading_waits_while_a_player_waits_for_the_coach(owner, guest, clock, graded_in_order):
    resigned(owner)
    guest.ok("POST", f"games/{guest.deal('ms-11982')['id']}/hint/")
    clock.wait(seconds=5)
    ungraded.grade_fresh()
    assert (ungraded.grade_in_idle_time(), graded_in_order) == (False, [])
    assert ungraded.grade_fresh.waiting.count() == ungraded.grade_in_idle_time.waiting.count() == 1


def test_a_game_that_cannot_be_graded_holds_up_no_other(owner, soon, monkeypatch):
    resigned(owner)
    monkeypatch.setattr(grading.analysis, "grade", lambda *_, **__: 1 / 0)
    soon()
    assert Ungraded.objects.count() == Grade.objects.count() == 0


def upgrade():
    Ungraded.objects.all().delete()
    migration = importlib.import_module("snowberry.coach.migrations.0006_queue_old_games").Migration
    with connection.cursor() as cursor:
        cursor.execute(migration.operations[0].sql)


def test_old_games_wait_for_idle_time_and_go_latest_first(owner, clock, graded_in_order):
    old = []
    for number in range(3):
        old.append(resigned(owner, str(number + 1)))
        clock.wait(days=1)
    upgrade()
    ungraded.grade_fresh()
    assert graded_in_order == []
    in_idle_time()
    assert graded_in_order == old[::-1]


def test_a_review_of_release_2_gains_stretches_and_the_new_accuracy(owner, coach_works):
    won = owner.win(owner.deal())
    path = f"games/{won['id']}/review/"
    owner.ok("POST", path)
    coach_works()
    question = Question.objects.get()
    question.answer |= {"accuracy": 7, "weight": 0, "stretches": []}
    question.save()
    Grade.objects.update(seq=None, accuracy=7, weight=0, stretches=[])
    upgrade()
    assert (owner.read(path)["accuracy"], owner.read(path)["stretches"]) == (7, [])
    in_idle_time()
    review = owner.read(path)
    assert review["accuracy"] == owner.game(won)["accuracy"] > 7
    assert (review["stretches"][-1]["to"], bool(review["time"])) == (won["seq"], True)
