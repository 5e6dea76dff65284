"""Simulated wins that copy nobody, for the demo, the tests and the benchmarks."""

import random

from game import Move, Position
from solver import Budget, Verdict, solve
from solver.core.search import Heuristic
from solver.search import open_search
from solver.weights import BEAM_WEIGHTS, BEST_FIRST_WEIGHTS

_TASTE = 0.9
"""Each of the solver's weights is off by up to this share in a plan."""
_THINKING = Budget(nodes=3000)
_LONGEST_CARELESS = 70
"""After this many moves the player keeps to the plan, so that every game ends."""


def own_win(start: Position, seed: int | str, skill: float = 0.5) -> list[str]:
    """Returns moves that win from `start`, and the same ones for the same seed.

    The player follows a plan for a few moves, may make a careless move, and plans afresh with
    other tastes. With more `skill`, from 0 to 1, plans are shorter and careless moves are fewer.
    """
    chance, position = random.Random(seed), start.settled()
    plan = plan_of_ones_own(position, chance, skill) or _any_win(position)
    moves: list[str] = []
    while plan and len(moves) < _LONGEST_CARELESS:
        followed = plan[: chance.randint(2, 7)]
        position = position.after(map(Move.parse, followed))
        moves, plan = moves + followed, plan[len(followed) :]
        if not plan:
            break
        slips = [careless_move(position, chance)] if chance.random() > 0.3 + 0.5 * skill else []
        after = position.after(map(Move.parse, slips))
        if fresh := plan_of_ones_own(after, chance, skill):
            position, moves, plan = after, moves + slips, fresh
    return moves + plan


def plan_of_ones_own(position: Position, chance: random.Random, skill: float) -> list[str]:
    """Returns a win that a quick search with random tastes finds, or no moves if it finds none."""
    search, seed = open_search(position, _THINKING), chance.getrandbits(32)
    if chance.random() < skill:
        if found := search.beam(Heuristic(BEAM_WEIGHTS.perturbed(seed, _TASTE)), 8, 90):
            return found.split()
    weights = chance.choice(BEST_FIRST_WEIGHTS).perturbed(seed, _TASTE)
    return (search.best_first(Heuristic(weights), _THINKING.nodes) or "").split()


def careless_move(position: Position, chance: random.Random) -> str:
    moves = [str(move) for move in position.legal_moves()]
    sensible = [move for move in moves if not move[:2].isalpha() or move[1] == "h"]
    return chance.choice(sensible or moves)


def _any_win(position: Position) -> list[str]:
    solution = solve(position)
    if solution.verdict != Verdict.WINNABLE:
        raise ValueError("No line wins from this position.")
    return solution.notation.split()
