"""Opening attempts. Each function also says whether it did: one that is still open comes first."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from snowberry.deals.actions import offer_solved
from snowberry.fairplay import assistance
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import starting
from snowberry.players.locks import LockedPlayer, lock_player
from snowberry.players.models import Player
from snowberry.puzzles import picking, queries, supply
from snowberry.puzzles.explaining import whole_win
from snowberry.puzzles.models import Drill, Purpose, Puzzle, PuzzleAttempt
from snowberry.puzzles.way import Puzzling
from solver.analysis.puzzles import Kind, Theme


def has_a_first(kind: Kind | None, theme: Theme | None) -> bool:
    """Says whether a newcomer could be given such a puzzle. If not, workers are asked for more."""
    if any(each.puzzles.exists() for each in supply.stocks_for(supply.NEWCOMER, kind, theme)):
        return True
    supply.keep_ahead_of(supply.NEWCOMER, is_low=True)
    return False


@transaction.atomic
def start_rated(
    player: Player, kind: Kind | None, theme: Theme | None, now: datetime
) -> tuple[PuzzleAttempt | None, bool]:
    """An open one of any kind, since asking for another must be no way round a hard puzzle.

    Having none to give is no error, which would take back the request for more.
    """
    locked = lock_player(player)
    if waiting := queries.open_attempts(player, Purpose.RATED).first():
        return waiting, False
    puzzle = picking.next_puzzle(player, kind, theme)
    return (_open(locked, puzzle, Purpose.RATED, now), True) if puzzle else (None, False)


@transaction.atomic
def start_drill(player: Player, now: datetime) -> tuple[PuzzleAttempt, bool]:
    locked = lock_player(player)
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
    # Its game may yet be resumed, and the drill tells how to win it.
    assistance.assist_all(locked, assistance.helped_by(locked, drill.source.deal))
    return _open(locked, drill, Purpose.DRILL, now), True


@transaction.atomic
def start_retry(player: Player, attempt_id: UUID, now: datetime) -> tuple[PuzzleAttempt, bool]:
    locked = lock_player(player)
    earlier = queries.graded_attempt(player, attempt_id)
    retries = queries.open_attempts(player, Purpose.RETRY)
    if waiting := retries.filter(puzzle=earlier.puzzle, drill=earlier.drill).first():
        return waiting, False
    return _open(locked, earlier.exercise, Purpose.RETRY, now), True


def no_drill_due() -> Refusal:
    return Refusal(409, "no_drill_due", t("None of your mistakes is due for another look."))


def _open(
    player: LockedPlayer, exercise: Puzzle | Drill, purpose: Purpose, now: datetime
) -> PuzzleAttempt:
    value = exercise.value
    at_least = value.goal if value.kind == Kind.FINISH else 0
    deal = offer_solved(value.position, whole_win(value), at_least)
    terms = Puzzling.terms._replace(kept_secret=purpose == Purpose.RATED)
    return PuzzleAttempt.objects.create(
        game=starting.start(Puzzling, player, deal, now, terms),
        player=player,
        puzzle=exercise if isinstance(exercise, Puzzle) else None,
        drill=exercise if isinstance(exercise, Drill) else None,
        purpose=purpose.value,
        started_at=now,
    )
