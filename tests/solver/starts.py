"""Seeded positions to start a game from."""

import itertools

from solver import Budget, solve
from tests.support.positions import endgame


def winnable_starts(cells, count):
    """Few whole deals can be won without cells, so these have fewer cards for fewer cells."""
    starts = (endgame(seed, 9 + cells, cells, 8) for seed in itertools.count())
    winnable = (each for each in starts if solve(each, Budget(nodes=2000)).length > 10)
    return list(itertools.islice(winnable, count))
