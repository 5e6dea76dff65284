"""Finding the move that lost a game."""

from collections.abc import Sequence
from typing import NamedTuple

from game import Position
from solver.lines import short_win
from solver.search import Budget, Verdict, solve

_SHORTENING = Budget(nodes=40_000)


class TurningPoint(NamedTuple):
    verdict: Verdict
    """Of the last position."""
    proved: bool
    """Whether no answer that this depends on was `unknown`."""
    last_winnable: int | None
    """How many moves in, the last position known to be winnable is."""
    winning_line: str
    """A win from there."""


def find_turning_point(trail: Sequence[Position], budget: Budget) -> TurningPoint:
    """Bisects the positions of a line: once one is lost, so is every later one."""
    verdict = solve(trail[-1], budget).verdict
    winnable, beyond, beyond_verdict = -1, len(trail) - 1, verdict
    if verdict == Verdict.WINNABLE:
        winnable = beyond
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        found = solve(trail[middle], budget).verdict
        if found == Verdict.WINNABLE:
            winnable = middle
        else:
            beyond, beyond_verdict = middle, found
            if found == Verdict.LOST:
                verdict = found
    proved = beyond_verdict != Verdict.UNKNOWN
    if winnable < 0:
        return TurningPoint(verdict, proved, None, "")
    line = short_win(trail[winnable], budget, _SHORTENING).notation
    return TurningPoint(verdict, proved, winnable, line)
