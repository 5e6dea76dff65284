"""The first moves and the losing moves that a closed day's attempts had in common."""

import functools
import time
from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel

from game import Move
from game.log import Turn, is_move, replay
from game.words import CardMove
from snowberry.daily.models import Day
from snowberry.play.models import Action
from solver import Budget, solve
from solver.analysis.turning import lines_tried, up_to_the_loss

SAMPLE = 2000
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


def find_shared_moves(day: Day, seconds: float) -> SharedMoves:
    deadline = time.monotonic() + seconds
    decide = functools.lru_cache(50_000)(lambda position: solve(position, _BUDGET).verdict)
    openings, traps = _Tally(), _Tally()
    for attempt, log in _sampled_logs(day):
        if time.monotonic() > deadline:
            break
        turns = list(replay(day.deal.layout, log))
        if first := next((turn for turn in turns if is_move(turn.action)), None):
            openings.add(attempt, [first])
            for line in lines_tried(turns):
                if not line[-1].after.is_won and (lost := up_to_the_loss(line, decide)):
                    traps.add(attempt, lost)
    return SharedMoves(openings=openings.commonest(), traps=traps.commonest()[:TRAPS])


def _sampled_logs(day: Day) -> Iterator[tuple[int, Iterable[tuple[str, int]]]]:
    """Each attempt's actions up to the close. Games' ids are random, so the first are fair."""
    in_time = Action.objects.filter(received_at__lt=day.closes_at).order_by("seq")
    played = day.attempts.filter(game__seq__gt=0).order_by("game_id")
    for attempt, game in played.values_list("pk", "game")[:SAMPLE]:
        yield attempt, in_time.filter(game=game).values_list("do", "at")
