"""A solver's estimate of how hard a deal or a puzzle is for a person."""

import itertools
import statistics
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from game import Position
from solver.core.search import Heuristic
from solver.search import Budget, Verdict, open_search, run_plan, solve
from solver.weights import BEST_FIRST_WEIGHTS

# Each fallible player has weights of its own, and gives up after this many positions: about two
# games' worth of trying and undoing.
_PLAYER_NODES = 100
_FALLIBLE_PLAYERS = [
    Heuristic(BEST_FIRST_WEIGHTS[0].perturbed(seed, by=0.8)) for seed in range(100, 164)
]
_LINES_IN_MIND = (1, 2, 3, 5, 8, 13, 21, 34)
_CELLS_BUDGET = Budget(nodes=30_000)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Difficulty(NamedTuple):
    cells: int
    fewest_cells: int
    """The fewest cells with which a win was found."""
    win_share: float
    """The share of fallible players that won."""

    @property
    def level(self) -> Level:
        is_roomy = self.cells - self.fewest_cells >= 2
        if is_roomy and self.win_share >= 0.2:
            return Level.EASY if self.win_share >= 0.4 else Level.MEDIUM
        return Level.HARD if is_roomy or self.win_share >= 0.1 else Level.EXPERT


def estimate_difficulty(layout: Position) -> Difficulty:
    """Estimates the difficulty of a layout that is known to be winnable."""
    search = open_search(layout, Budget())
    wins = sum(
        run_plan([(player, _PLAYER_NODES)], search, Budget().nodes).verdict == Verdict.WINNABLE
        for player in _FALLIBLE_PLAYERS
    )
    return Difficulty(len(layout.cells), _fewest_cells(layout), wins / len(_FALLIBLE_PLAYERS))


def _fewest_cells(layout: Position) -> int:
    parked = tuple(filter(None, layout.cells))
    free = layout.cells.count(None)
    while free and _can_win(replace(layout, cells=parked + (None,) * (free - 1))):
        free -= 1
    return len(parked) + free


def _can_win(position: Position) -> bool:
    return solve(position, _CELLS_BUDGET).verdict == Verdict.WINNABLE


def share_that_win(position: Position, moves: int) -> float:
    """Returns the share of the fallible players who win within `moves` moves and with no undo.

    Each looks ahead along only a few lines at once, and some along just one.
    """
    search = open_search(position, Budget())
    players = zip(_FALLIBLE_PLAYERS, itertools.cycle(_LINES_IN_MIND))
    return statistics.fmean(bool(search.beam(player, lines, moves)) for player, lines in players)
