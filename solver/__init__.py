"""An exact FreeCell solver.

>>> from game import Deal
>>> solve(Deal.parse("ms-11982").layout()).verdict
<Verdict.LOST: 'lost'>
"""

from solver.search import Budget, Solution, Verdict, shorten, solve
from solver.shortest import Shortest, shortest, win_within

__all__ = [
    "Budget",
    "Shortest",
    "Solution",
    "Verdict",
    "shorten",
    "shortest",
    "solve",
    "win_within",
]
