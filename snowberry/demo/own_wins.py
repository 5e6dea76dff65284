"""Simulated wins that copy nobody, for the demo, the tests and the benchmarks."""

import random

from game import Move, Position
from game.moves import COLUMNS, HOME
from game.rules import run_at_end
from snowberry.moderation.copies.trials import quick_plan
from solver import Verdict, solve

_FIRST_TRIES = 30
_LONGEST_CARELESS = 70
"""After this many moves the player keeps to the plan, so that every game ends."""


def own_win(start: Position, seed: int | str, skill: float = 0.5) -> list[str]:
    """Returns moves that win from `start`, and the same ones for the same seed.

    The player follows a plan for a few moves, makes a move that only looks good, and plans afresh
    with other tastes. With more `skill`, from 0 to 1, plans are shorter and slips are fewer.
    """
    chance, position = random.Random(seed), start.settled()
    plan = _first_plan(position, chance)
    moves: list[str] = []
    while plan and len(moves) < _LONGEST_CARELESS:
        followed = plan[: chance.randint(1, 3)]
        position = position.after(map(Move.parse, followed))
        moves, plan = moves + followed, plan[len(followed) :]
        if not plan:
            break
        unplanned = _unplanned(position, chance, skill)
        after = position.after(map(Move.parse, unplanned))
        if fresh := plan_of_ones_own(after, chance, skill):
            position, moves, plan = after, moves + unplanned, fresh
    return moves + plan


def plan_of_ones_own(position: Position, chance: random.Random, skill: float) -> list[str]:
    """Returns a win, or no moves if a quick search finds none."""
    return quick_plan(position, chance, is_short=chance.random() < skill)


def careless_move(position: Position, chance: random.Random) -> str:
    moves = [str(move) for move in position.legal_moves()]
    sensible = [move for move in moves if not move[:2].isalpha() or move[1] == "h"]
    return chance.choice(sensible or moves)


def _unplanned(position: Position, chance: random.Random, skill: float) -> list[str]:
    """Returns at most one move: an inviting one, or else perhaps a careless one."""
    legal = position.legal_moves()
    if inviting := [str(move) for move in legal if _is_inviting(position, move)]:
        return [chance.choice(inviting)]
    return [careless_move(position, chance)] if chance.random() < 0.4 - 0.3 * skill else []


def _is_inviting(position: Position, move: Move) -> bool:
    """People send cards home, and lay a card on another unless it lies on such a one already."""
    columns = dict(zip(COLUMNS, position.columns, strict=True))
    if not columns.get(move.target):
        return move.target == HOME
    run = run_at_end(columns.get(move.source, ()))
    return len(run) <= len(position.cards_moved(move))


def _first_plan(position: Position, chance: random.Random) -> list[str]:
    """Only a deal that is too hard for quick searches starts from the solver's own line."""
    for _ in range(_FIRST_TRIES):
        if plan := quick_plan(position, chance, is_short=False):
            return plan
    solution = solve(position)
    if solution.verdict != Verdict.WINNABLE:
        raise ValueError("No line wins from this position.")
    return solution.notation.split()
