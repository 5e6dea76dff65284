"""Winning lines that are fit to store or show: short, and replayed by the engine."""

from game import Position
from solver.search import Budget, Solution, Verdict, shorten, solve


class BrokenLine(RuntimeError):
    """The search gave a line that does not win. That is a bug, and must never reach a player."""


def short_win(position: Position, deciding: Budget, shortening: Budget) -> Solution:
    solution = shorten(position, solve(position, deciding), shortening)
    if solution.verdict == Verdict.WINNABLE and not position.settled().after(solution.line).is_won:
        raise BrokenLine(solution.notation)
    return solution
