"""Finding the move that lost a game."""

from collections.abc import Callable, Iterator, Sequence

from game import Position
from game.log import Turn, is_move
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


def lines_tried(turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """Returns the moves that stood before each going back, and at the end."""
    line: list[Turn] = []
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        line.append(turn)
        del line[turn.depth :]
        if is_move(turn.action) and not (following and is_move(following.action)):
            yield list(line)


def up_to_the_loss(line: Sequence[Turn], decide: Callable[[Position], Verdict]) -> Sequence[Turn]:
    """Returns the line, cut after the move that is proved to have lost it. Empty if none is."""
    verdict, is_proved, last = bisect([line[0].before, *(turn.after for turn in line)], decide)
    return line[: last + 1] if verdict == Verdict.LOST and is_proved and last is not None else ()
