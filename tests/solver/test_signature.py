"""What a fixed run costs and finds. Any change to the search moves these, and par or levels too."""

from collections import Counter
from dataclasses import replace

import pytest

from game import Deal
from solver import Budget, Verdict, shorten, shortest, solve
from solver.analysis.difficulty import estimate_difficulty
from tests.solver.starts import winnable_starts


def totals(solutions):
    return sum(each.nodes for each in solutions), sum(each.length for each in solutions)


@pytest.mark.parametrize(
    ("cells", "winnable_lost_unknown", "best_first", "with_beam"),
    [
        (0, [0, 40, 0], (4924, 0), (4924, 0)),
        (1, [9, 28, 3], (455_987, 473), (483_911, 451)),
        (2, [34, 2, 4], (564_947, 1759), (680_426, 1517)),
        (3, [40, 0, 0], (27_702, 1872), (176_419, 1533)),
        (4, [40, 0, 0], (4361, 1803), (153_208, 1415)),
    ],
)
def test_forty_deals_take_their_known_nodes_and_moves(
    cells, winnable_lost_unknown, best_first, with_beam
):
    deals = [Deal(number, microsoft=True) for number in range(1, 41)]
    layouts = [replace(deal.layout(), cells=(None,) * cells) for deal in deals]
    quick = [solve(layout, Budget(nodes=100_000)) for layout in layouts]
    short = [shorten(*pair, Budget(nodes=5000)) for pair in zip(layouts, quick, strict=True)]
    verdicts = Counter(each.verdict for each in quick)
    assert [verdicts[verdict] for verdict in Verdict] == winnable_lost_unknown
    assert (totals(quick), totals(short)) == (best_first, with_beam)


@pytest.mark.parametrize(
    ("cells", "nodes_and_moves", "bounds"),
    [
        (0, (48_438, 105), 105),
        (1, (133_024, 116), 116),
        (2, (409_088, 143), 135),
        (3, (446_152, 161), 152),
        (4, (411_499, 173), 150),
    ],
)
def test_proofs_take_their_known_nodes_and_reach_their_known_bounds(cells, nodes_and_moves, bounds):
    found = [shortest(start, Budget(nodes=100_000)) for start in winnable_starts(cells, 5)]
    assert (totals(found), sum(each.at_least for each in found)) == (nodes_and_moves, bounds)


def test_eighty_deals_have_their_known_difficulties():
    found = [estimate_difficulty(Deal(number).layout()) for number in range(1, 81)]
    levels = Counter(each.level for each in found)
    assert levels == {"easy": 21, "medium": 24, "hard": 27, "expert": 8}
    assert sum(each.fewest_cells for each in found) == 169
    assert sum(each.win_share for each in found) == 1449 / 64
