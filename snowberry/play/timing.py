"""When a game's actions were made, and what its time went on.

The log keeps each `at` as the device claimed it. Whatever shows or weighs time reads it here.
"""

import itertools
import statistics
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from game.log import RESTART, UNDO, is_move
from snowberry.play.models import Game
from snowberry.play.terms import Clock

TimedLog = Sequence[tuple[str, int]]
"""Each action, with its time in ms since the game began."""


class TimeSplit(NamedTuple):
    playing_ms: int
    thinking_ms: int
    wasted_ms: int


def timed_log(game: Game) -> list[tuple[str, int]]:
    """Returns the log on the clock that counts, with times that the server could have seen."""
    logged = game.actions.filter(seq__lt=game.seq).order_by("seq")
    rows = list(logged.values_list("do", "at", "received_at"))
    claims = [(at, (seen - game.started_at) // timedelta(milliseconds=1)) for _, at, seen in rows]
    times = credible_times(claims, by_server=game.clock == Clock.SERVER)
    return [(do, ms) for (do, _, _), ms in zip(rows, times, strict=True)]


def credible_times(claims: Iterable[tuple[int, int]], *, by_server: bool) -> list[int]:
    """Takes each action's claimed time and the time at which it arrived, and reconciles them.

    A batch ends when it arrived. On the player's own clock it may end sooner, since that clock
    stops for pauses and runs offline. Within a batch, the device gives only the proportions.
    """
    times: list[int] = []
    claimed_start = start = 0
    for arrived, batch in itertools.groupby(claims, key=lambda claim: claim[1]):
        claimed = [at - claimed_start for at, _ in batch]
        span = claimed[-1]
        end = max(start, arrived if by_server else min(arrived, claimed_start + span))
        times += (start + (end - start) * at // span if span else end for at in claimed)
        claimed_start, start = claimed_start + span, end
    return times


def split(log: TimedLog, stretches: Iterable[tuple[int, int, int]], elapsed_ms: int) -> TimeSplit:
    """Divides `elapsed_ms`. A stretch is its first and last seq, and the moves that it lost.

    An action that was wholly lost wastes all its time. Where only some of a stretch's moves were
    lost, nobody can say which, so they are charged at the player's pace and a pause stays thinking.
    """
    took = [end - start for start, end in itertools.pairwise([0, *(ms for _, ms in log)])]
    if not any(took):
        return TimeSplit(elapsed_ms, 0, 0)
    pace = statistics.median(took)
    thinking = wasted = 0.0
    for ms, share in zip(took, _shares_lost([do for do, _ in log], stretches), strict=True):
        if share == 1:
            wasted += ms
        else:
            wasted += share * min(ms, pace)
            thinking += max(ms - pace, 0)
    # A player's own clock may have claimed more than the log's times allow.
    thinking_ms, wasted_ms = (int(part * elapsed_ms / sum(took)) for part in (thinking, wasted))
    return TimeSplit(elapsed_ms - thinking_ms - wasted_ms, thinking_ms, wasted_ms)


def _shares_lost(actions: Sequence[str], stretches: Iterable[tuple[int, int, int]]) -> list[float]:
    """Returns how much of each action was lost: all of an undo, and of the move that it undid."""
    standing = _standing(actions)
    shares = [0.0 if index in standing else 1.0 for index in range(len(actions))]
    for first, last, lost in stretches:
        moves = [index for index in range(first, last) if is_move(actions[index])]
        kept = [index for index in moves if index in standing]
        undone = len(moves) - len(kept)
        for index in kept:
            shares[index] = min(max(lost - undone, 0) / len(kept), 1)
    return shares


def _standing(actions: Sequence[str]) -> set[int]:
    """Returns the places in the log of the moves that were never taken back."""
    line: list[int] = []
    for index, action in enumerate(actions):
        if action == RESTART:
            line.clear()
        elif action == UNDO:
            line.pop()
        else:
            line.append(index)
    return set(line)
