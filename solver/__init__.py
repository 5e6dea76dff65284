"""An exact FreeCell solver.

>>> from game import Deal
>>> solve(Deal.parse("ms-11982").layout()).verdict
<Verdict.LOST: 'lost'>
"""

from solver.search import Budget, Solution, Verdict, shorten, solve

__all__ = ["Budget", "Solution", "Verdict", "shorten", "solve"]
