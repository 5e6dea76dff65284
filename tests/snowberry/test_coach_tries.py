"""What "Try it yourself" is told of each move."""

import pytest

from game import Deal, Move, parse_line
from snowberry.coach.models import Grade, Question
from solver import Budget, Verdict, solve
from solver.analysis import choices
from solver.analysis.survey import Effort

MS_22 = {"deal": "ms-22", "moves": "2a 36 8b 8c 1d 82 48 25"}


def tries_of(game):
    return f"games/{game['id']}/review/tries/"


@pytest.fixture
def reviewed(coach_works):
    def review(player, game, **consent):
        player.ok("POST", f"games/{game['id']}/review/", consent)
        coach_works()
        return player.read(f"games/{game['id']}/review/")

    return review


@pytest.fixture
def lost(owner):
    return owner.act(owner.deal(MS_22["deal"]), *MS_22["moves"].split())


def test_the_better_move_and_every_other_that_keeps_the_win_are_right(
    owner, cases, reviewed, unthrottled, monkeypatch
):
    monkeypatch.setattr("solver.analysis.review.THOROUGH", Effort(0, 0, 0))
    for case in (
        MS_22,
        *(each for each in cases("lost-games") if each["last_winnable"] is not None),
    ):
        game = owner.act(owner.deal(case["deal"]), *case["moves"].split())
        review, verdicts = reviewed(owner, game), owner.read(tries_of(game))["moves"]
        *kept, losing = parse_line(case["moves"])[: review["last_winnable"] + 1]
        position = Deal.parse(case["deal"]).layout().settled().after(kept)
        assert (verdicts[review["better_move"]], verdicts[str(losing)]) == ("winnable", "lost")
        assert verdicts == {
            str(move): solve(position.play(move)).verdict for move in position.legal_moves()
        }


def test_the_better_move_is_right_even_where_no_search_can_tell(monkeypatch):
    monkeypatch.setattr(choices, "_NODES_FOR_ALL_MOVES", 0)
    position = Deal.parse("ms-1").layout()
    verdicts = choices.verdicts_of_moves(position, keeps_the_win=Move.parse("1a"))
    assert solve(position.play(Move.parse("1a")), Budget()).verdict == Verdict.WINNABLE
    assert [verdicts[move] for move in parse_line("1a 1b 2a")] == ["winnable"] * 2 + ["unknown"]


def test_they_need_ones_own_review_of_the_game_as_it_stands(owner, stranger, lost, reviewed):
    assert owner.refused("GET", tries_of(lost)) == (404, "no_review")
    reviewed(owner, lost)
    owner.ok("PATCH", f"games/{lost['id']}/", {"shared": True})
    assert stranger.refused("GET", tries_of(lost)) == (404, "not_found")
    assert owner.read(tries_of(lost))["seq"] == lost["seq"]
    owner.act(lost, "undo")
    assert owner.refused("GET", tries_of(lost)) == (404, "no_review")


def test_a_resigned_daily_keeps_them(owner, reviewed):
    game = owner.act(owner.start_daily(), "1a")
    assert reviewed(owner, game, accept_assisted=True)["winning_line"]
    assert owner.read(tries_of(game))["moves"]
    owner.resign(game)
    assert owner.read(tries_of(game))["moves"]


def test_a_review_stored_without_a_weight_has_them_and_keeps_its_accuracy(owner, lost, reviewed):
    reviewed(owner, lost)
    Grade.objects.all().delete()
    question = Question.objects.get()
    del question.answer["weight"], question.answer["moves_left"]
    question.answer["accuracy"] = 7
    question.save()
    review = owner.read(f"games/{lost['id']}/review/")
    assert review["accuracy"] == 7
    assert owner.read(tries_of(lost))["moves"][review["better_move"]] == "winnable"
