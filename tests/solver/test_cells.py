"""The engine, the search and the analysis with each number of cells."""

import itertools
import random
from dataclasses import replace

import pytest

from game import Deal, IllegalMove, Move, Position
from game.log import RESTART, UNDO, Play, replay
from snowberry.coach.wording import advice, word
from solver import Budget, Verdict, shorten, solve
from solver.analysis.difficulty import Level, estimate_difficulty
from solver.analysis.moments import MomentKind
from solver.analysis.remarks import Code
from solver.analysis.review import review
from solver.analysis.survey import Effort
from tests.solver.starts import careless_win, winnable_starts
from tests.support.positions import table

every_count = pytest.mark.parametrize("cells", range(5))


def dealt(deal, cells):
    return replace(Deal.parse(deal).layout(), cells=(None,) * cells)


def reviewed(start, actions):
    log = [(action, 1000 * seq) for seq, action in enumerate(actions)]
    return list(replay(start, log)), review(start, log)


def careless_game(start, seed):
    """Random moves, with undos and restarts among them."""
    chance, play, actions = random.Random(seed), Play(start), []
    while len(actions) < 14 and (moves := play.position.legal_moves()):
        back = [UNDO, UNDO, RESTART] if play.line and chance.random() < 0.2 else []
        actions.append(str(chance.choice(back or moves)))
        play.do(actions[-1])
    return actions


def check_blame(remark, turn):
    assert (solve(turn.before).verdict, solve(turn.after).verdict) == ("winnable", "lost")
    assert remark.mistake.move.card == str(turn.before.cards_moved(Move.parse(turn.action))[0])


@every_count
def test_only_the_cells_that_a_table_has_take_cards(cells):
    start = dealt("ms-1", cells)
    assert {move.target for move in start.legal_moves()} & set("abcd") == set("abcd"[:cells])
    assert Position.from_json(start.to_json()) == start
    for name in "abcd"[cells:]:
        for move in (Move("1", name), Move(name, "1")):
            with pytest.raises(IllegalMove, match=f"no cell {name}"):
                start.play(move)


@every_count
def test_a_run_may_be_one_card_longer_than_there_are_cells(cells):
    run = ["TS", "9H", "8S", "7H", "6S", "5H"]
    full = table(" ".join(run), "JD", "TC", "9D", "8C", "7D", "6C", "KS")
    position = replace(full, cells=(None,) * cells)
    moved = [len(position.cards_moved(m)) for m in position.legal_moves() if m.source == "1"]
    assert max(moved) == cells + 1


@every_count
def test_quick_and_shortened_lines_win_with_those_cells(cells):
    for start in winnable_starts(cells, 20):
        quick = solve(start)
        for solution in (quick, shorten(start, quick, Budget(nodes=1000))):
            assert start.after(solution.line).is_won


@every_count
def test_the_review_of_a_lost_game_is_true_after_undos_and_restarts(cells):
    blamed_after_going_back = 0
    for seed, start in enumerate(winnable_starts(cells, 12)):
        actions = careless_game(start, seed)
        turns, found = reviewed(start, actions)
        outcome = found.grade.outcome
        assert cells or "cell" not in word(outcome.summary) + advice(outcome.summary)
        if outcome.verdict != Verdict.LOST:
            assert outcome.last_winnable == turns[-1].depth
            continue
        losing = turns[outcome.losing_seq - 1]
        check_blame(outcome.summary, losing)
        assert outcome.last_winnable == losing.depth - 1
        assert all(turn.depth >= losing.depth for turn in turns[losing.seq :])
        assert losing.before.after(found.winning_line).is_won
        blamed_after_going_back += losing.seq != losing.depth
    assert blamed_after_going_back


@every_count
def test_the_moments_of_a_win_are_true_after_undos_and_restarts(cells, monkeypatch):
    monkeypatch.setattr("solver.analysis.review.THOROUGH", Effort(20, 60_000, 5))
    kinds = set()
    for seed, start in enumerate(winnable_starts(cells, 7)):
        finish = careless_win(start, seed, slips=0.3)
        turns, found = reviewed(start, [*careless_game(start, seed), RESTART, *finish])
        for moment in found.moments:
            turn = turns[moment.seq - 1]
            kinds.add(moment.kind)
            assert cells or "cell" not in word(moment.remark)
            if moment.kind == MomentKind.WENT_BACK:
                check_blame(moment.remark, turn)
                continue
            is_kept = all(later.depth >= turn.depth for later in turns[turn.seq :])
            assert is_kept or moment.kind == MomentKind.TOOK_BACK
            if moment.kind == MomentKind.CELLS_FULL:
                assert (turn.before.cells.count(None), turn.after.cells.count(None)) == (1, 0)
    assert {MomentKind.WENT_BACK, MomentKind.DETOUR} <= kinds


def test_using_a_single_cell_well_is_no_moment():
    (start,) = winnable_starts(1, 1)
    line = shorten(start, solve(start), Budget(nodes=200_000)).notation.split()
    assert any(move[1] == "a" for move in line)
    assert MomentKind.CELLS_FULL not in {moment.kind for moment in reviewed(start, line)[1].moments}


@pytest.mark.parametrize(
    "start", [dealt("ms-1", 0), dealt("ms-11982", 3), dealt("ms-11982", 4).play(Move("1", "a"))]
)
def test_a_deal_is_not_called_unwinnable_for_a_start_with_less_room(start):
    assert review(start, []).grade.outcome.summary.code == Code.START_UNWINNABLE


def test_a_level_counts_the_cells_to_spare():
    layout = next(
        layout
        for layout in (Deal(number).layout() for number in itertools.count(1))
        if estimate_difficulty(layout).level == Level.EASY
    )
    found = estimate_difficulty(layout)
    assert found._replace(cells=found.fewest_cells + 2).level == Level.EASY
    assert found._replace(cells=found.fewest_cells + 1).level == Level.HARD
    assert estimate_difficulty(replace(layout, cells=(None,) * 3)).cells == 3


def test_a_start_with_a_card_in_a_cell_has_a_difficulty():
    start = dealt("ms-1", 4).play(Move("1", "d"))
    assert 1 <= estimate_difficulty(start).fewest_cells <= 4
