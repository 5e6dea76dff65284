"""Finish puzzles, from the end of a game."""

import random
from collections.abc import Iterator

from game import DECK, Position
from solver.analysis.difficulty import share_that_win
from solver.analysis.mining.guessing import runs_in_the_way
from solver.analysis.mining.ways import DECIDING, Ways
from solver.analysis.puzzles import Kind, Puzzle, shortest_within
from solver.search import solve

GOALS = range(3, 13)
_ODDS = [1 / goal**2.5 for goal in GOALS]
"""Short ones are the harder to find, and the likelier to take a minute."""
MOST_CARDS = 42
"""With more, following the cards home in one's head is most of the work."""
QUIET_MOVES = (1, 2)
"""Beyond one for each run in the way. With none it is bookkeeping, and with more it is a maze."""
_MOST_RIGHT = 1 / 3


def candidates(deals: Iterator[Position], ways: Ways, chance: random.Random) -> Iterator[Puzzle]:
    """The game is the solver's first win, which is as untidy as a person's."""
    start, [goal] = next(deals), chance.choices(GOALS, _ODDS)
    for position in reversed(start.trail(solve(start, DECIDING).line)):
        if len(DECK) - position.cards_home > MOST_CARDS:
            return
        if goal - runs_in_the_way(position) in QUIET_MOVES:
            line = shortest_within(position, goal) or ()
            puzzle = Puzzle(Kind.FINISH, position, goal, line)
            if len(line) == goal and ways.is_narrow(puzzle, _MOST_RIGHT):
                yield puzzle


def difficulty(puzzle: Puzzle) -> float:
    return 1 - share_that_win(puzzle.position, puzzle.goal)
