"""Wins that copy nothing, by which to judge the first wins of a deal."""

import random

from game import Move, Position
from solver import Budget
from solver.core.search import Heuristic
from solver.search import open_search
from solver.weights import BEAM_WEIGHTS, BEST_FIRST_WEIGHTS

TRIALS = 40
_PLANS = 6
_MOVES_OF_A_PLAN = 6
_TASTE = 0.9
"""Each of the solver's weights is off by up to this share in a plan."""


def trial_wins(layout: Position) -> set[str]:
    """Half are short, as an expert's are. A deal with few ways to win gives few, and alike."""
    chance = random.Random(0)
    return {_trial(layout.settled(), chance, is_short=n % 2 == 1) for n in range(TRIALS)} - {""}


def quick_plan(position: Position, chance: random.Random, *, is_short: bool) -> list[str]:
    """Returns a win that a quick search with random tastes finds, or no moves if it finds none."""
    search, seed = open_search(position, Budget()), chance.getrandbits(32)
    found = is_short and search.beam(Heuristic(BEAM_WEIGHTS.perturbed(seed, _TASTE)), 8, 90)
    if not found:
        weights = chance.choice(BEST_FIRST_WEIGHTS).perturbed(seed, _TASTE)
        found = search.best_first(Heuristic(weights), 3000)
    return (found or "").split()


def _trial(position: Position, chance: random.Random, is_short: bool) -> str:
    moves: list[str] = []
    plan: list[str] = []
    for _ in range(_PLANS):
        plan = quick_plan(position, chance, is_short=is_short) or plan
        followed, plan = plan[:_MOVES_OF_A_PLAN], plan[_MOVES_OF_A_PLAN:]
        position = position.after(map(Move.parse, followed))
        moves += followed
        if not plan:
            break
    return " ".join(moves + plan)
