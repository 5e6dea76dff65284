"""The first moves and the losing moves that a day's attempts had in common."""

import functools
from collections import deque
from collections.abc import Sequence

from django.db.models import QuerySet
from pydantic import BaseModel

from game import Move, Position
from game.log import Turn, is_move, replay
from game.words import CardMove
from snowberry.daily.models import Attempt, Day
from snowberry.platform.jobs import piece
from snowberry.play.models import Action
from solver import Budget, Verdict, solve
from solver.analysis.turning import lines_tried, up_to_the_loss

SAMPLE = 2000
SAMPLE_SO_FAR = 200
"""An open day is counted again and again, while its players need the processor."""
TRAPS = 10
"""More than are shown, since another takes the lead if the players that one caught are deleted."""
_BUDGET = Budget(nodes=300_000)


class SharedMove(BaseModel):
    line: list[str]
    """From the deal, ending in the move: the shortest way that anyone came to it."""
    attempts: set[int]


class SharedMoves(BaseModel):
    """Stored as a day's post-mortem."""

    openings: list[SharedMove]
    traps: list[SharedMove]
    counted: int = 0
    """How many attempts they were counted from."""


def played(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.filter(game__seq__gt=0)


class _Tally:
    """Groups moves by their cards, so that one free cell is as good as another."""

    def __init__(self) -> None:
        self._moves: dict[CardMove, SharedMove] = {}

    def add(self, attempt: int, turns: Sequence[Turn]) -> None:
        line = [turn.action for turn in turns]
        key = CardMove.of(turns[-1].before, Move.parse(line[-1]))
        move = self._moves.setdefault(key, SharedMove(line=line, attempts=set()))
        move.line = min(move.line, line, key=len)
        move.attempts.add(attempt)

    def commonest(self) -> list[SharedMove]:
        return sorted(self._moves.values(), key=lambda move: -len(move.attempts))


class Tallies:
    """Counts a sample of a day's attempts one at a time, so that the work can go in pieces."""

    def __init__(self, attempts: QuerySet[Attempt], most: int) -> None:
        # Games' ids are random, so the first are a fair sample.
        self._left = deque(played(attempts).order_by("game_id").values_list("pk", "game")[:most])
        self._size = len(self._left)
        self._openings, self._traps = _Tally(), _Tally()

    def add_next(self, day: Day) -> bool:
        """Says whether more attempts are left."""
        if not self._left:
            return False
        attempt, game_id = self._left.popleft()
        in_time = Action.objects.filter(game=game_id, received_at__lt=day.closes_at).order_by("seq")
        turns = list(replay(day.deal.layout, in_time.values_list("do", "at")))
        if first := next((turn for turn in turns if is_move(turn.action)), None):
            self._openings.add(attempt, [first])
            # One attempt with thousands of undos gets no more than a piece.
            for _, line in zip(piece(), lines_tried(turns), strict=False):
                if not line[-1].after.is_won and (lost := up_to_the_loss(line, _verdict)):
                    self._traps.add(attempt, lost)
        return bool(self._left)

    def shared_moves(self) -> SharedMoves:
        traps = self._traps.commonest()[:TRAPS]
        return SharedMoves(openings=self._openings.commonest(), traps=traps, counted=self._size)


@functools.lru_cache(10_000)
def _verdict(position: Position) -> Verdict:
    return solve(position, _BUDGET).verdict
