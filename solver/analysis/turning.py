"""Finding the move that lost a game."""

from collections.abc import Callable, Sequence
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
    verdict, proved, last = bisect(trail, lambda position: solve(position, budget).verdict)
    line = "" if last is None else short_win(trail[last], budget, _SHORTENING).notation
    return TurningPoint(verdict, proved, last, line)


def bisect(
    trail: Sequence[Position], decide: Callable[[Position], Verdict]
) -> tuple[Verdict, bool, int | None]:
    """The first three parts of a turning point. Once a position is lost, so is every later one."""
    verdict = decide(trail[-1])
    winnable, beyond, beyond_verdict = -1, len(trail) - 1, verdict
    if verdict == Verdict.WINNABLE:
        winnable = beyond
    while beyond - winnable > 1:
        middle = (winnable + beyond) // 2
        found = decide(trail[middle])
        if found == Verdict.WINNABLE:
            winnable = middle
        else:
            beyond, beyond_verdict = middle, found
            if found == Verdict.LOST:
                verdict = found
    return verdict, beyond_verdict != Verdict.UNKNOWN, winnable if winnable >= 0 else None
