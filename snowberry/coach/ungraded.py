"""When games are graded: soon after they end, and otherwise in idle time, the latest first."""

import time
from collections import Counter
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from snowberry.coach import grading
from snowberry.coach.models import Ungraded
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.jobs.giving_way import PlayerWatch, is_worker_wanted
from snowberry.platform.models import Job
from snowberry.platform.sql import execute, select
from snowberry.platform.transactions import in_index_order
from snowberry.play.models import Game, LockedGame, Status

SOON = timedelta(seconds=2)
FRESH = timedelta(minutes=5)
"""A game that has waited longer than this is left for idle time."""
AT_A_TIME = 100
RUSH = timedelta(seconds=20)
"""While that many waiting games have stopped within this time, play needs the processor."""
_RESTS = 2
"""After fresh games, the worker is left to other jobs for this many times as long as they took."""
_LONGEST_FRESH = 400
_AFTER_GIVING_WAY = timedelta(seconds=10)


def add(game: LockedGame, now: datetime) -> None:
    """Queues a game that has stopped. Any accuracy from an earlier stop no longer holds."""
    if not (game.in_statistics and game.moves):
        return
    if game.accuracy is not None:
        game.accuracy = None
        game.save(update_fields=["accuracy"])
    execute(
        "INSERT INTO coach_ungraded (game_id, stopped_at) VALUES (%s, %s) "
        "ON CONFLICT (game_id) DO UPDATE SET stopped_at = excluded.stopped_at",
        [game.pk, now],
    )
    # Asking locks the job's one row, for which every win in a rush would wait. A run that just
    # misses this game leaves it to idle time.
    if game.is_over and not select(Job, "WHERE name = %s AND NOT is_running", [grade_fresh.name]):
        grade_fresh.ask(due_at=timezone.now() + SOON)


@job(Lane.STOCK)
def grade_fresh() -> None:
    """Grades games that have just ended for good, in at most a third of one worker's time.

    It is one job, so that a crowd takes one turn in the lane. A game that was only left waits for
    idle time, since it can be left again and again.
    """
    began, is_a_player_waiting = time.monotonic(), PlayerWatch()
    fresh = Ungraded.objects.filter(
        Q(game__status=Status.WON) | Q(game__final=True),
        game__seq__lte=_LONGEST_FRESH,
        stopped_at__gt=timezone.now() - FRESH,
    )
    for _, game in zip(piece(), _in_turns(fresh), strict=False):
        if is_a_player_waiting():
            break
        grading.grade(game)
    if fresh.exists():
        rest = timedelta(seconds=_RESTS * (time.monotonic() - began))
        grade_fresh.ask(due_at=timezone.now() + max(rest, SOON))


@job(Lane.STOCK, lease=timedelta(minutes=4), every=timedelta(minutes=1), is_long=True)
def grade_in_idle_time() -> bool:
    """Grades any game that waits. It takes turns with proofs, and stops for any other job."""
    games = _in_turns(Ungraded.objects.all())
    for _, game in zip(piece(), games, strict=False):
        if is_worker_wanted() or not grading.grade(game, gives_way=True):
            grade_in_idle_time.ask(due_at=timezone.now() + _AFTER_GIVING_WAY)
            return False
    return bool(games) and Ungraded.objects.exists()


def _in_turns(waiting: QuerySet[Ungraded]) -> list[Game]:
    """Returns the latest games, each player's first before anyone's second, or none in a rush."""
    with in_index_order():
        rows = list(waiting.select_related("game__deal").order_by("-stopped_at")[:AT_A_TIME])
    if len(rows) == AT_A_TIME and rows[-1].stopped_at > timezone.now() - RUSH:
        return []
    turns, taken = {}, Counter[int]()
    for row in rows:
        taken[row.game.player_id] += 1
        turns[row.game] = taken[row.game.player_id]
    return sorted(turns, key=turns.__getitem__)
