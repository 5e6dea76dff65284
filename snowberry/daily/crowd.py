"""What is the same for everyone. In a crowd, nobody notices it being a few seconds old."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

from django.core.cache import caches

from snowberry.daily.models import Day
from snowberry.daily.scores import day_ranking
from snowberry.platform.api.shapes import Histogram
from snowberry.rankings import tallies

CROWD = 100
CROWD_SECONDS = 5

T = TypeVar("T")


class Turnout(NamedTuple):
    started: int
    times: Histogram


def turnout_of(day: Day) -> Turnout:
    turnout: Turnout | None = caches["process"].get(_key(day, "turnout"))
    if turnout is None:
        turnout = Turnout(day.attempts.count(), tallies.times_on(day_ranking(day.date, "time")))
        if turnout.started > CROWD:
            caches["process"].set(_key(day, "turnout"), turnout, CROWD_SECONDS)
    return turnout


def has_crowd(day: Day) -> bool:
    """Says whether this process has lately found the day's turnout to be a crowd."""
    return caches["process"].has_key(_key(day, "turnout"))


def shared(day: Day, name: str, read: Callable[[], T]) -> T:
    """Reads afresh, unless the day has a crowd."""
    if not has_crowd(day):
        return read()
    return cast(T, caches["process"].get_or_set(_key(day, name), read, CROWD_SECONDS))


def _key(day: Day, name: str) -> str:
    return f"{day.date}:{name}"
