"""Days in a row with a win before the close that was not removed. Write with the player locked."""

from datetime import date, timedelta

from django.utils import timezone
from pydantic import BaseModel

from snowberry.daily import shapes
from snowberry.daily.models import Attempt, Streak
from snowberry.platform.sql import execute, select
from snowberry.play.models import Standing, Status

_NOT_COUNTED = (Standing.REMOVED, Standing.LATE)
_STORE = """
    INSERT INTO daily_streak (player_id, last, length, best) VALUES (%s, %s, %s, %s)
    ON CONFLICT (player_id) DO UPDATE
    SET last = excluded.last, length = excluded.length, best = excluded.best
"""


class DaysInARow(BaseModel):
    last: date | None = None
    length: int = 0
    best: int = 0

    def add(self, day: date) -> None:
        self.length = self.length + 1 if self.last == day - timedelta(days=1) else 1
        self.last, self.best = day, max(self.best, self.length)

    def length_on(self, open_day: date) -> int:
        return self.length if self.last and self.last >= open_day - timedelta(days=1) else 0


def streak_of(player_id: int) -> shapes.Streak:
    """Today can still be played."""
    days = _stored(player_id)
    return shapes.Streak(current=days.length_on(timezone.localdate()), best=days.best)


def note_result(player_id: int, day: date, standing: Standing) -> None:
    days = _stored(player_id)
    if standing in _NOT_COUNTED or (days.last and day <= days.last):
        recount(player_id)
    else:
        days.add(day)
        _store(player_id, days)


def recount(player_id: int) -> bool:
    """Says whether the stored streak was wrong."""
    wins = Attempt.objects.filter(player=player_id, game__status=Status.WON)
    counted, days = wins.exclude(game__standing__in=_NOT_COUNTED), DaysInARow()
    for day in counted.order_by("day").values_list("day", flat=True):
        days.add(day)
    if was_wrong := days != _stored(player_id):
        _store(player_id, days)
    return was_wrong


def _stored(player_id: int) -> DaysInARow:
    rows = select(Streak, "WHERE player_id = %s", [player_id])
    return next((DaysInARow(**vars(row)) for row in rows), DaysInARow())


def _store(player_id: int, days: DaysInARow) -> None:
    execute(_STORE, [player_id, days.last, days.length, days.best])
