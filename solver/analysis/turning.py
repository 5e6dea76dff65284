"""Finding the move that lost a game."""

from collections.abc import Callable, Sequence

from game import Position
from solver.search import Verdict


def bisect(
    trail: Sequence[Position], decide: Callable[[Position], Verdict]
) -> tuple[Verdict, bool, int | None]:
    """The last position's verdict, whether all is proved, and the last index known to be winnable.

    Once a position is lost, so is every later one.
    """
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
