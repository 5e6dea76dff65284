"""Players who do not think ahead. A puzzle that they solve has no point."""

import functools
import itertools
import random
from collections.abc import Callable
from typing import NamedTuple

from game import Line, Position
from solver.analysis.choices import arrangement
from solver.analysis.mining.ways import Ways
from solver.analysis.puzzles import Puzzle, State

_MOST_MOVES = 30
_WAVERING = 1.5
"""Of clutter. Moves that differ by less look much alike."""

Style = Callable[[Position, random.Random], float]
"""How bad a position looks to a player, who moves to the one that looks best."""


class Guess(NamedTuple):
    line: Line
    state: State
    """Open if the player ran out of new moves."""


def greedy(position: Position, chance: random.Random) -> float:
    return _clutter(position) + chance.gauss(0, _WAVERING)


def digging(position: Position, chance: random.Random) -> float:
    """Takes whatever lies above a lower card out of the way, a card at a time if need be."""
    in_the_way = sum(
        card.rank > min(column[:height]).rank
        for column in position.columns
        for height, card in enumerate(column[1:], start=1)
    )
    return 10 * in_the_way + greedy(position, chance)


def aimless(position: Position, chance: random.Random) -> float:
    return chance.random()


def guess(puzzle: Puzzle, style: Style, ways: Ways, chance: random.Random) -> Guess:
    """Makes one try, which never goes back to a position that it has left."""
    position, seen = puzzle.position, {arrangement(puzzle.position)}
    line: Line = ()
    while len(line) < _MOST_MOVES:
        options = sorted(ways.choices(position).items(), key=lambda way: style(way[1], chance))
        taken = next((way for way in options if arrangement(way[1]) not in seen), None)
        if taken is None:
            break
        line, position = (*line, taken[0]), taken[1]
        seen.add(arrangement(position))
        if not ways.keeps(puzzle, position, len(line)):
            return Guess(line, State.FAILED)
        if puzzle.is_at_goal(position):
            return Guess(line, State.SOLVED)
    return Guess(line, State.OPEN)


def runs_in_the_way(position: Position) -> int:
    """Counts the runs that lie above a lower card. Anyone can see that each of them has to move."""
    count = 0
    for column in filter(None, position.columns):
        lowest = column[0].rank
        for under, card in itertools.pairwise(column):
            count += card.rank > lowest and not card.builds_on(under)
            lowest = min(lowest, card.rank)
    return count


@functools.lru_cache(maxsize=1024)
def _clutter(position: Position) -> float:
    """Weighs what a glance shows: runs in the way, the nearest wanted card, cards home, room."""
    depths = (
        depth + card.rank - min(position.home)
        for column in position.columns
        for depth, card in enumerate(reversed(column))
        if card.rank == position.home[card.suit] + 1
    )
    room = position.cells.count(None) + 1.5 * position.columns.count(())
    in_the_way = 4 * runs_in_the_way(position) + 2 * min(depths, default=0)
    return in_the_way - 1.5 * position.cards_home - 2 * room
