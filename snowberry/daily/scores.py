"""What ranked wins earn: a place on the day's two boards, and in a week's and a month's."""

import calendar
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import get_args
from uuid import UUID

from django.db.models import QuerySet

from snowberry.daily.models import Attempt, next_midnight
from snowberry.daily.shapes import Order, Period
from snowberry.play.models import Standing
from snowberry.play.ways import RankKey
from snowberry.players.locks import LockedPlayer
from snowberry.rankings import actions as rankings
from snowberry.rankings.models import RatingKind

_MICROSECONDS = 2**38
"""It is longer than a day is open, so an earlier finish never outweighs a move."""
NEW_FOR = timedelta(days=7)
RESULTS_OF_A_REGULAR = 5


def day_ranking(day: date, by: Order) -> str:
    return f"daily {day} {by}"


def period_ranking(day: date, period: Period) -> str:
    return f"daily {period_around(day, period)[0]} {period}"


def period_around(day: date, period: Period) -> tuple[date, date]:
    if period == "week":
        monday = day - timedelta(days=day.weekday())
        return monday, monday + timedelta(days=6)
    return day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])


def store(player: LockedPlayer, day: date) -> None:
    """Stores the scores after a change to the player's result on that day."""
    edges = [edge for period in get_args(Period) for edge in period_around(day, period)]
    marks = earned(player.attempts.filter(day__gte=min(edges), day__lte=max(edges)))
    of_the_day = [day_ranking(day, by) for by in get_args(Order)]
    boards = [*of_the_day, *(period_ranking(day, period) for period in get_args(Period))]
    regular_on = of_the_day if _is_regular(player, day) else []
    rankings.store(player, {board: marks.get(board) for board in boards}, regular_on)


def new_since(day: date) -> datetime:
    """Returns the moment from which accounts count as new on that day's boards."""
    return datetime.combine(day, time(), UTC) - NEW_FOR


def _is_regular(player: LockedPlayer, day: date) -> bool:
    """Says whether the account is too much work to throw away."""
    rated = player.ratings.filter(kind=RatingKind.PLAY, results__gte=RESULTS_OF_A_REGULAR)
    return player.date_joined < new_since(day) and rated.exists()


def earned(attempts: QuerySet[Attempt]) -> dict[str, RankKey]:
    """Returns the scores that one player's attempts have earned."""
    wins = attempts.filter(game__standing=Standing.RANKED)
    columns = ("day", "game", "game__elapsed_ms", "game__moves", "game__acted_at")
    return marks_of(wins.values_list(*columns))


def marks_of(wins: Iterable[tuple[date, UUID, int, int, datetime]]) -> dict[str, RankKey]:
    marks: dict[str, RankKey] = {}
    for day, game_id, ms, moves, won_at in wins:
        finish = (won_at - next_midnight(day - timedelta(days=1))) // timedelta(microseconds=1)
        marks[day_ranking(day, "time")] = RankKey(0, ms, moves * _MICROSECONDS + finish, game_id)
        marks[day_ranking(day, "moves")] = RankKey(moves, ms, finish, game_id)
        for board in (period_ranking(day, period) for period in get_args(Period)):
            so_far = marks.get(board, RankKey(0, 0))
            marks[board] = RankKey(so_far.tier - 1, so_far.ms + ms)  # Each win is a tier better.
    return marks
