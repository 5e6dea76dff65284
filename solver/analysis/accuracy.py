"""Accuracy: how much nearer to the win a game came, for each move made while it could be won."""

import time
from collections.abc import Callable, Iterable

from game import Position
from game.log import Turn, is_move, kept_turns, replay
from solver.search import Budget, Verdict, solve

LOSS_IN_MOVES = 10
"""What throwing the win away weighs."""
_DECIDING = Budget(nodes=300_000)


def accuracy(progress: int, weight: int) -> int | None:
    return min(100 * max(progress, 0) // weight, 100) if weight else None


def weight_of(moves: Iterable[Turn], verdict_of: Callable[[Position], Verdict]) -> int:
    """The moves made while the game could be won, and more for each that lost it."""
    judged = [turn for turn in moves if verdict_of(turn.before) == Verdict.WINNABLE]
    losses = sum(verdict_of(turn.after) == Verdict.LOST for turn in judged)
    return len(judged) + LOSS_IN_MOVES * losses


def weight_of_win(start: Position, log: Iterable[tuple[str, int]], seconds: float) -> int:
    """Without a review: the line that won proves its positions, so only undone ones are searched.

    Those that there is no time for are taken to be winnable.
    """
    turns, deadline = list(replay(start, log)), time.monotonic() + seconds
    moves = [turn for turn in turns if is_move(turn.action)]
    trail = [start.settled(), *(turn.after for turn in kept_turns(turns))]
    verdicts = dict.fromkeys(trail, Verdict.WINNABLE)
    for turn in moves:
        if turn.after not in verdicts:
            before = verdicts[turn.before]
            is_searched = before != Verdict.LOST and time.monotonic() < deadline
            verdicts[turn.after] = solve(turn.after, _DECIDING).verdict if is_searched else before
    return weight_of(moves, verdicts.__getitem__)
