"""The comparison of lines, which needs no site."""

import random

from game import Deal, parse_board, parse_line
from game.log import standing_moves
from snowberry.demo.own_wins import own_win
from snowberry.moderation.copies.index import LINES_IN_A_PAGE, Index, Mark, greatest
from snowberry.moderation.copies.likeness import likeness
from snowberry.moderation.copies.printed import AT_FIRST, printed_lines
from snowberry.moderation.copies.steps import KINDS_OF_STEP, steps_of
from snowberry.moderation.copies.trials import trial_wins
from solver import Budget, shortest, solve
from tests.support.copying import disguised

FIRST = Deal.parse("ms-1").layout()


def steps(line, start=FIRST):
    return steps_of(start, parse_line(line if isinstance(line, str) else " ".join(line)))


def chance_on(start):
    return [steps(line, start) for line in trial_wins(start)]


def test_other_cells_and_moves_that_do_nothing_leave_the_same_steps():
    assert steps("3a 32 7b") == steps("3d 32 7a") == steps("3a ab 32 7c cd")
    assert steps("3a 3b b2") == steps("3a 32")
    assert steps("3a 32 2b 7c b2") == steps("3a 32 7b")
    assert len(set(steps("3a 32 7b"))) == 3
    assert steps("3a 32") != steps("3a 3b")


def test_the_index_gives_the_order_that_comparing_every_line_gives():
    chance, index = random.Random(1), Index()
    lines = [
        bytes(chance.sample(range(KINDS_OF_STEP), chance.choice([0, 30, 45, 60, KINDS_OF_STEP])))
        for _ in range(LINES_IN_A_PAGE + 50)
    ]
    for place, line in enumerate(lines):
        assert index.add(line, [Mark.SOURCE] * (place % 2)) == place
    for read in (index, Index(index.pages)):
        for win in chance.sample(lines, 6):
            expected = sorted(range(1, len(lines), 2), key=lambda n: len({*win} ^ {*lines[n]}))
            assert list(greatest(read.nearness(win), read.marked(Mark.SOURCE))) == expected


def test_disguised_copies_stand_apart_from_wins_of_ones_own():
    chance = random.Random(2)
    for number in range(40, 44):
        start = Deal(number).layout()
        trials, line = chance_on(start), solve(start).notation.split()
        copies = [
            standing_moves(disguised(start, line, chance, share, swaps))
            for share, swaps in [(0.2, 0), (0.1, 2), (0, 10)]
        ]
        own = [own_win(start, seed, skill=1) for seed in range(5)]
        found = [likeness(steps(n, start), steps(line, start), trials) for n in copies + own]
        assert [each.is_a_copy for each in found] == [True] * 3 + [False] * 5


def test_the_bar_rises_when_many_independent_wins_come_as_near():
    line = steps(solve(FIRST).notation)
    near, *crowd = (line[:cut] + line[cut + 2 :] for cut in range(0, 16, 2))
    assert likeness(near, line, chance_on(FIRST)).is_a_copy
    assert not likeness(near, line, chance_on(FIRST) + crowd).is_suspect


def test_the_only_way_to_win_is_no_copy():
    forced = parse_board("Foundations: H-K C-K D-K S-T\nFreecells: - - - -\n: JS KS QS")
    line = steps(solve(forced).notation, forced)
    assert not likeness(line, line, chance_on(forced)).is_suspect


def test_what_a_proof_prints_when_its_time_runs_out_is_known():
    start = Deal(885961302).layout()
    known, _ = printed_lines(start, AT_FIRST)

    def cut_short(after):
        found = []
        return shortest(start, Budget(), stop=lambda: len(found) >= after, on_shorter=found.append)

    printed = {cut_short(after).notation for after in range(1, 6)}
    assert len(printed) > 2
    assert printed <= known
