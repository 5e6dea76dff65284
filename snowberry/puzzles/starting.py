"""Opening attempts. Each function also says whether it did: one that is still open comes first."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from snowberry.deals.actions import offer_solved
from snowberry.deals.reserving import FURTHER_NOTICE
from snowberry.platform.api.errors import Refusal
from snowberry.play import starting
from snowberry.play.actions import mark_assisted
from snowberry.play.terms import Help, Terms
from snowberry.players.locks import lock_player
from snowberry.players.models import Player
from snowberry.puzzles import picking, queries, supply
from snowberry.puzzles.explaining import whole_win
from snowberry.puzzles.models import KIND, Attempt, Drill, Purpose, Puzzle
from solver.analysis.puzzles import Kind, Theme

_TERMS = Terms(help=Help.NONE, undo=False, in_statistics=False, refereed=True)


def has_a_first(kind: Kind | None, theme: Theme | None) -> bool:
    """Whether a newcomer could be given such a puzzle. If not, workers are asked for more."""
    if any(each.puzzles.exists() for each in supply.stocks_for(supply.NEWCOMER, kind, theme)):
        return True
    supply.keep_ahead_of(supply.NEWCOMER, is_low=True)
    return False


@transaction.atomic
def start_rated(
    player: Player, kind: Kind | None, theme: Theme | None, now: datetime
) -> tuple[Attempt | None, bool]:
    """An open one of any kind, since asking for another must be no way round a hard puzzle.

    Having none to give is no error, which would take back the request for more.
    """
    player = lock_player(player)
    if waiting := queries.open_attempts(player, Purpose.RATED).first():
        return waiting, False
    puzzle = picking.next_puzzle(player, kind, theme)
    return (_open(player, puzzle, Purpose.RATED, now), True) if puzzle else (None, False)


@transaction.atomic
def start_drill(player: Player, now: datetime) -> tuple[Attempt, bool]:
    player = lock_player(player)
    if waiting := queries.open_attempts(player, Purpose.DRILL).first():
        return waiting, False
    drill = (
        queries.drills_of(player.pk, now)
        .filter(queries.is_due(player.pk, now))
        .order_by("due_at", "pk")
        .first()
    )
    if drill is None:
        raise no_drill_due()
    mark_assisted(drill.source)  # It may yet be resumed, and this tells how to win it.
    return _open(player, drill, Purpose.DRILL, now), True


@transaction.atomic
def start_retry(player: Player, attempt_id: UUID, now: datetime) -> tuple[Attempt, bool]:
    player = lock_player(player)
    earlier = queries.graded_attempt(player, attempt_id)
    retries = queries.open_attempts(player, Purpose.RETRY)
    if waiting := retries.filter(puzzle=earlier.puzzle, drill=earlier.drill).first():
        return waiting, False
    return _open(player, earlier.exercise, Purpose.RETRY, now), True


def no_drill_due() -> Refusal:
    return Refusal(409, "no_drill_due", "None of your mistakes is due for another look.")


def _open(player: Player, exercise: Puzzle | Drill, purpose: Purpose, now: datetime) -> Attempt:
    value = exercise.value
    at_least = value.goal if value.kind == Kind.FINISH else 0
    deal = offer_solved(value.position, whole_win(value), at_least)
    terms = _TERMS._replace(secret_until=FURTHER_NOTICE if purpose == Purpose.RATED else None)
    return Attempt.objects.create(
        game=starting.start(player, deal, KIND, terms, now),
        player=player,
        puzzle=exercise if isinstance(exercise, Puzzle) else None,
        drill=exercise if isinstance(exercise, Drill) else None,
        purpose=purpose.value,
        started_at=now,
    )
