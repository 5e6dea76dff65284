"""A win's stretches, and the shared searches behind them, against searches that share nothing."""

import itertools
import random
from dataclasses import replace

import pytest

from game import Deal, parse_line
from game.log import is_move, replay
from solver import Budget, Verdict, shorten, shortest, solve
from solver.analysis.choices import choices
from solver.analysis.grade import grade
from solver.analysis.review import review
from solver.analysis.stretches import Stretch, fit_to_par
from solver.search import Guide, win_by_beam
from solver.shortest import SharedProofs
from tests.solver.starts import careless_win


def late_start(number, cells=4, moves=24):
    start = replace(Deal(number).layout(), cells=(None,) * cells).settled()
    return start.after(solve(start).line[:-moves])


@pytest.fixture(scope="module")
def wins():
    """Each has its start, its shortest line, and a careless win with undos and circles."""
    starts = [late_start(number, cells=3 + number % 2) for number in range(1, 11)]
    logs = (careless_win(start, seed) for seed, start in enumerate(starts))
    return [
        (start, shortest(start, Budget()).notation, [(action, 0) for action in log])
        for start, log in zip(starts, logs, strict=True)
    ]


def test_stretches_cover_a_win_add_up_and_are_exact_where_proved(wins):
    proved = 0
    for start, par, log in wins:
        found = grade(start, log, par)
        ends = [0, *(each.end for each in found.stretches)]
        assert [each.start for each in found.stretches] == ends[:-1] == sorted(set(ends[:-1]))
        assert ends[-1] == len(log)
        moves = [0, *itertools.accumulate(is_move(action) for action, _ in log)]
        assert sum(each.lost for each in found.stretches) == moves[-1] - len(par.split())
        assert min(each.lost for each in found.stretches) >= 0
        positions = [start, *(turn.after for turn in found.turns)]
        for first, last, lost, _ in (each for each in found.stretches if each.is_proved):
            before, after = (shortest(positions[seq], Budget()).length for seq in (first, last))
            assert lost == moves[last] - moves[first] + after - before
            proved += lost > 0
    assert proved > len(wins)


def test_a_review_leads_with_its_costliest_stretches(wins):
    for start, par, log in wins[:5]:
        found = review(start, log, par)
        stretches = found.grade.stretches
        worst = sorted((each.lost for each in stretches if each.lost), reverse=True)[:3]
        told = [next(s for s in stretches if s.holds(m.seq)) for m in found.moments[: len(worst)]]
        assert ([each.lost for each in told], len(set(told))) == (worst, len(worst))


def test_an_early_loss_leads_though_a_late_one_is_cheaper_to_prove():
    start = Deal.parse("ms-3").layout().settled()
    opening = parse_line("1a 2b 3c")
    *rest, _ = shortest(start.after(opening), Budget()).line
    before_last = start.after([*opening, *rest])
    dawdling = next(each for each in choices(before_last).items() if not each[1].is_won)
    line = [*opening, *rest, dawdling[0], *shortest(dawdling[1], Budget()).line]
    found = review(start, [(str(move), 0) for move in line], shortest(start, Budget()).notation)
    early, late = (each.seq for each in found.moments[:2])
    assert (early <= len(opening), late) == (True, len(opening) + len(rest) + 1)


@pytest.mark.parametrize(
    ("over_par", "lost", "proved"),
    [
        (6, [1, 3, 2], [True, True, True]),
        (8, [3, 3, 2], [False, True, True]),
        (4, [0, 2, 2], [False, False, True]),
        (-1, [0, 0, -1], [False, False, False]),
    ],
)
def test_a_change_of_par_goes_to_the_earliest_stretches(over_par, lost, proved):
    found = [Stretch(0, 5, 1, True), Stretch(5, 9, 3, True), Stretch(9, 20, 2, True)]
    fitted = fit_to_par(found, over_par)
    assert ([each.lost for each in fitted], [each.is_proved for each in fitted]) == (lost, proved)


def test_shared_tables_change_no_proof(wins):
    for start, _, log in wins[:4]:
        proofs, turns = SharedProofs(start, memory_mb=4), list(replay(start, log))[:-1]
        for turn in random.Random(1).sample(turns, 10):
            alone = shortest(turn.after, Budget())
            if alone.is_proved:
                shorter = proofs.win_within(turn.after, alone.length - 1, 10**7)
                assert shorter.verdict == Verdict.LOST
                win = proofs.win_within(turn.after, alone.length, 10**7)
                assert turn.after.after(win.line).is_won


def test_a_guide_lets_a_narrow_beam_find_a_short_win():
    guided = unguided = 0
    for start in (Deal(number).layout().settled() for number in range(1, 9)):
        win = shorten(start, solve(start), Budget(nodes=50_000))
        found = win_by_beam(start, 8, win.length, Guide(start, win.notation))
        assert not found.length or start.after(found.line).is_won
        guided += bool(found.length)
        unguided += bool(win_by_beam(start, 8, win.length).length)
    assert guided >= 6 > 2 >= unguided
    with pytest.raises(ValueError, match="a1 moves no card"):
        win_by_beam(start, 8, 50, Guide(start, "a1"))
