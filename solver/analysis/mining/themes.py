"""What a puzzle is about: the idea of its solution, and the coach's word on its likely misses."""

from collections import Counter
from collections.abc import Iterator

from game import Line, Move, Position
from game.moves import CELLS, COLUMNS, HOME
from solver.analysis.mining.ways import Ways
from solver.analysis.mistakes import Fault, explain_cost, explain_loss
from solver.analysis.puzzles import THEMES, Kind, Puzzle, Theme

_IDEAS = (Theme.HOME, Theme.COLUMNS, Theme.CELLS)
"""The hardest to see first."""
_MOST_THEMES = 2
_MISSES_EXPLAINED = 3


def themes_of(puzzle: Puzzle, misses: list[Line], ways: Ways) -> tuple[Theme, ...]:
    """Returns the puzzle's themes, the main one first."""
    ideas = set(map(_idea, puzzle.position.trail(puzzle.solution), puzzle.solution))
    found = [theme for theme in _IDEAS if theme in ideas][:1]
    for fault in _faults(puzzle, misses, ways):
        if THEMES[fault] not in found:
            found.append(THEMES[fault])
        if len(found) == _MOST_THEMES:
            break
    return tuple(found)


def _idea(position: Position, move: Move) -> Theme | None:
    """Returns the theme of a move that makes room for a later one."""
    if move.source in CELLS:
        return None if move.target == HOME else Theme.CELLS
    column = position.columns[COLUMNS.index(move.source)]
    if len(position.cards_moved(move)) == len(column):
        return Theme.COLUMNS
    shortens_a_run = move.target == HOME and column[-1].builds_on(column[-2])
    return Theme.HOME if shortens_a_run else None


def _faults(puzzle: Puzzle, misses: list[Line], ways: Ways) -> Iterator[Fault]:
    """Returns the faults of the commonest misses.

    Any Finish can be spoilt by a move home, so that tells nothing.
    """
    explain = explain_cost if puzzle.kind == Kind.FINISH else explain_loss
    for (*right, wrong), _ in Counter(misses).most_common(_MISSES_EXPLAINED):
        ways.give_way()
        before = puzzle.position.after(right)
        if win := puzzle.win_from(before, len(right)):
            fault = explain(before, wrong, win).mistake.fault
            if fault in THEMES and fault != Fault.HOME_BY_HAND:
                yield fault
