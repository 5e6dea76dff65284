"""Copies of what `snowberry solve` prints after an opening of the player's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from game import Line, Position, format_line, parse_line
from game.moves import CELLS
from snowberry.moderation.copies.likeness import Likeness, likeness
from snowberry.moderation.copies.steps import Steps, steps_of
from solver import Budget, solve

_LONGEST_OPENING = 20
_FOR_EACH = Budget(nodes=3000)
_NODES_IN_ALL = 15_000
_FEWEST_MOVES = 25
"""Honest players end a game as the solver does, so a shorter ending says nothing."""
_WORTH_JUDGING = 0.7
"""Few honest endings have this share of their moves in common with the solver's."""
_STRICTER = 3
"""The bar is this much stricter, since a win meets a line from each position of its opening."""


def solved_after_opening(
    start: Position, win: Line, independent: Iterable[Steps]
) -> tuple[Likeness, str] | None:
    """Returns how like the win is to its own opening and then the solver's moves, and that line.

    The opening is the one after which they agree best. `independent` is read only if they do agree.
    """
    endings = _printed_along(start.settled().trail(win[:_LONGEST_OPENING]), win)
    share, count, ending = max(endings, key=lambda found: found[0], default=(0, 0, ""))
    if share < _WORTH_JUDGING:
        return None
    line = win[:count] + parse_line(ending)
    alike = likeness(steps_of(start, win), steps_of(start, line), independent)
    ending_share = 1 - count / len(line)  # The opening is alike whether or not the rest is copied.
    return alike._replace(distance=alike.distance * _STRICTER / ending_share), format_line(line)


def _printed_along(trail: Sequence[Position], win: Line) -> Iterator[tuple[float, int, str]]:
    played, nodes = _in_any_cell(format_line(win)), 0
    for count, position in enumerate(trail[1:], 1):
        found = solve(position, _FOR_EACH)
        if found.length >= _FEWEST_MOVES:
            matcher = SequenceMatcher(None, played[count:], _in_any_cell(found.notation))
            yield matcher.quick_ratio(), count, found.notation
        if (nodes := nodes + found.nodes) > _NODES_IN_ALL:
            return


def _in_any_cell(line: str) -> list[str]:
    return re.sub(f"[{CELLS}]", CELLS[0], line).split()
