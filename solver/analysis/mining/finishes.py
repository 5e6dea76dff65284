"""Finish puzzles, from the end of a game."""

import random
from collections.abc import Iterator

from game import Position
from solver.analysis.difficulty import share_that_win
from solver.analysis.mining.ways import DECIDING, Ways
from solver.analysis.puzzles import Kind, Puzzle, shortest_within
from solver.search import solve

GOALS = range(3, 13)
_MOST_RIGHT = 1 / 3


def candidates(deals: Iterator[Position], ways: Ways, chance: random.Random) -> Iterator[Puzzle]:
    """The game is the solver's first win, which is as untidy as a person's."""
    start, wanted = next(deals), chance.choice(GOALS)
    for position in reversed(start.trail(solve(start, DECIDING).line)):
        line = shortest_within(position, wanted)
        if line is None:
            return
        puzzle = Puzzle(Kind.FINISH, position, len(line), line)
        if len(line) == wanted and ways.is_narrow(puzzle, _MOST_RIGHT):
            yield puzzle


def difficulty(puzzle: Puzzle) -> float:
    return 1 - share_that_win(puzzle.position, puzzle.goal)
