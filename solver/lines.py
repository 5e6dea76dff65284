"""Winning lines that are fit to store or show: short, and replayed by the engine."""

from game import Line, Position
from solver.search import Budget, Solution, Verdict, shorten, solve


class BrokenLine(RuntimeError):
    """The search gave a line that does not win. That is a bug, and must never reach a player."""


def short_win(position: Position, deciding: Budget, shortening: Budget) -> Solution:
    solution = shorten(position, solve(position, deciding), shortening)
    if solution.verdict == Verdict.WINNABLE:
        check_win(position, solution.line)
    return solution


def check_win(position: Position, line: Line) -> None:
    if not position.settled().after(line).is_won:
        raise BrokenLine(" ".join(map(str, line)))
