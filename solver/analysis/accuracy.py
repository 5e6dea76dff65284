"""Accuracy: how much nearer to the win a game came, for each move made while it could be won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game import Position
from game.log import Turn, is_move, kept_turns, replay
from solver.search import Budget, Solution, Stop, Verdict, solve

LOSS_IN_MOVES = 10
"""What throwing the win away weighs."""
_DECIDING = Budget(nodes=300_000)
_NODES_IN_ALL = 3_000_000
_NODES_TO_START = 1_000
"""What starting a search costs, however soon it ends."""


def accuracy(progress: int, weight: int) -> int | None:
    return min(100 * max(progress, 0) // weight, 100) if weight else None


class Weighing(NamedTuple):
    weight: int
    losing: list[Turn]
    """The moves that threw the win away, undone ones too."""
    searched: dict[Position, Solution]


def weigh(turns: Sequence[Turn], last_winnable: int, stop: Stop = None) -> Weighing:
    """Counts the moves made while the game could be won, and adds more for each that lost it.

    The line that stands could be won for `last_winnable` moves and no further, so only undone
    moves are searched. Those that the budget does not decide are taken to be harmless. The budget
    is in nodes, so a game has the same weight whoever asks for it, and however busy the machine is.
    """
    is_lost = {turn.after: turn.depth > last_winnable for turn in kept_turns(turns)}
    moves = nodes = 0
    losing, searched = [], {}
    for turn in turns:
        if not is_move(turn.action):
            continue
        if is_lost.get(turn.before):
            is_lost[turn.after] = True
            continue
        if turn.after not in is_lost and nodes < _NODES_IN_ALL:
            found = searched[turn.after] = solve(turn.after, _DECIDING, stop=stop)
            is_lost[turn.after] = found.verdict == Verdict.LOST
            nodes += found.nodes + _NODES_TO_START
        moves += 1
        if is_lost.get(turn.after):
            losing.append(turn)
    return Weighing(moves + LOSS_IN_MOVES * len(losing), losing, searched)


def weight_of_win(start: Position, log: Iterable[tuple[str, int]]) -> int:
    turns = list(replay(start, log))
    return weigh(turns, last_winnable=turns[-1].depth).weight
