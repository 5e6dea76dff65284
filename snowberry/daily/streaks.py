"""Days in a row with a win before the close that was not removed. Write with the player locked."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import NamedTuple

from pydantic import BaseModel

from snowberry.daily import shapes
from snowberry.daily.models import DAY, Attempt, Streak, closing_time, first_open_day, open_dates
from snowberry.daily.own_games import games_on
from snowberry.platform.sql import execute, select
from snowberry.play.models import Game, Standing, Status

_NOT_COUNTED = (Standing.REMOVED, Standing.LATE)
_STORE = """
    INSERT INTO daily_streak (player_id, last, length, best) VALUES (%s, %s, %s, %s)
    ON CONFLICT (player_id) DO UPDATE
    SET last = excluded.last, length = excluded.length, best = excluded.best
"""


class Run(NamedTuple):
    last: date
    length: int

    @property
    def day_before(self) -> date:
        return self.last - timedelta(days=self.length)

    @property
    def needs(self) -> date:
        """Returns the date that has to be won for it to go on."""
        return self.last + DAY

    @property
    def ends_at(self) -> datetime:
        return closing_time(self.needs)


class DaysInARow(BaseModel):
    """Open dates are played in any order, so a day may still join the latest two runs."""

    last: date | None = None
    length: int = 0
    best: int = 0
    earlier: Run | None = None

    @property
    def runs(self) -> list[Run]:
        latest = Run(self.last, self.length) if self.last else None
        return [run for run in (self.earlier, latest) if run]

    def add(self, day: date) -> None:
        runs: list[Run] = []
        for run in sorted([*self.runs, Run(day, 1)]):
            is_joined = runs and runs[-1].last == run.day_before
            runs.append(Run(run.last, run.length + runs.pop().length) if is_joined else run)
        self.last, self.length = runs[-1]
        self.earlier = runs[-2] if len(runs) > 1 else None
        self.best = max(self.best, *(run.length for run in runs))

    def length_on(self, open_day: date) -> int:
        """Returns the longest run that a win on that day, or on a later one, would go on with."""
        return max((run.length for run in self.runs if run.needs >= open_day), default=0)


def streak_of(player_id: int, games: Mapping[date, Game] | None = None) -> shapes.Streak:
    """`games` are the player's games of the open dates, if the caller has read them."""
    days = _stored(player_id)
    run = _living_run(player_id, days, games)
    return shapes.Streak(current=run.length if run else 0, best=days.best)


def living_run(player_id: int) -> Run | None:
    """Returns the player's streak, which lasts while the date after it can still be won."""
    return _living_run(player_id, _stored(player_id), None)


def _living_run(player_id: int, days: DaysInARow, games: Mapping[date, Game] | None) -> Run | None:
    first_open = first_open_day()
    if not days.length_on(first_open):
        return None
    if days.runs[0].day_before >= first_open:  # The run before that gap may be alive too.
        days = _counted(_days_won(player_id, since=first_open - timedelta(days=days.best)))
    if games is None:
        games = games_on(player_id, open_dates())
    lost = {day for day, game in games.items() if game.is_over}
    alive = [run for run in days.runs if run.needs >= first_open and run.needs not in lost]
    return max(alive, key=lambda run: (run.length, run.last), default=None)


def note_result(player_id: int, day: date, standing: Standing) -> None:
    days = _stored(player_id)
    if standing in _NOT_COUNTED or (days.last and day <= days.last):
        recount(player_id)
    else:
        days.add(day)
        _store(player_id, days)


def recount(player_id: int) -> bool:
    """Says whether the stored streak was wrong."""
    days = _counted(_days_won(player_id))
    days.earlier = None  # It is not stored.
    if was_wrong := days != _stored(player_id):
        _store(player_id, days)
    return was_wrong


def _days_won(player_id: int, since: date = date.min) -> Iterable[date]:
    wins = Attempt.objects.filter(player=player_id, day__gte=since, game__status=Status.WON)
    counted = wins.exclude(game__standing__in=_NOT_COUNTED)
    return counted.order_by("day").values_list("day", flat=True)


def _counted(days_won: Iterable[date]) -> DaysInARow:
    days = DaysInARow()
    for day in days_won:
        days.add(day)
    return days


def _stored(player_id: int) -> DaysInARow:
    rows = select(Streak, "WHERE player_id = %s", [player_id])
    return next((DaysInARow(**vars(row)) for row in rows), DaysInARow())


def _store(player_id: int, days: DaysInARow) -> None:
    execute(_STORE, [player_id, days.last, days.length, days.best])
