"""Rating each closed day, oldest first, since a day is judged by the ratings that it began with."""

from datetime import date, timedelta

from django.utils import timezone

from snowberry.daily.models import DAY, Attempt, Day, closing_time, first_open_day, next_midnight
from snowberry.platform.jobs import Lane, job, piece
from snowberry.platform.transactions import spaced
from snowberry.play.ending import LAST_MOVES
from snowberry.play.models import Standing
from snowberry.play.terms import Clock
from snowberry.players.models import Player
from snowberry.rankings import contests, ratings
from snowberry.rankings.shapes import RatingChange

_PREFIX = "daily "
_NOT_FINISHED = 2**62


def event_of(day: date) -> str:
    return f"{_PREFIX}{day}"


@job(Lane.RESULTS, every=timedelta(minutes=1))
def rate_days() -> bool:
    rate_days.ask(due_at=closing_time(_first_unsettled()) + LAST_MOVES)
    return all(_take_a_step() for _ in spaced(piece()))


def change_for(day: Day, player: Player) -> RatingChange | None:
    if day.is_closed:
        return ratings.changes_in(event_of(day.date), [player.pk]).get(player.pk)
    return ratings.latest_change(player)


def is_ready_for(day: Day) -> bool:
    """Says whether the ratings that `change_for` gives for the day have been worked out."""
    return contests.is_rated(event_of(day.date if day.is_closed else first_open_day() - DAY))


def _take_a_step() -> bool:
    if event := contests.unfinished_event():
        contests.rate_batch(event)
    elif day := _next_day():
        # Dated within the day, so that a graph names the day that was played.
        contests.rate_contest(
            event_of(day), _places(day), next_midnight(day) - timedelta(seconds=1)
        )
    else:
        return False
    return True


def _first_unsettled() -> date:
    """Returns the earliest day that is open, or whose last wins may still wait to be stored."""
    return first_open_day(timezone.now() - LAST_MOVES)


def _next_day() -> date | None:
    first_open = _first_unsettled()
    closed = Day.objects.filter(date__lt=first_open).order_by("date").values_list("date", flat=True)
    handed_in = contests.events_named(_PREFIX)
    return next((day for day in closed if event_of(day) not in handed_in), None)


def _places(day: date) -> dict[int, int]:
    """Ranked wins go by time, and all else ties for last: a hint must be no way out of a bad day.

    A held win is left out, since nobody has said whether it was fair. So is a relaxed attempt.
    """
    attempts = Attempt.objects.filter(day=day, player__is_active=True, game__clock=Clock.SERVER)
    results = attempts.values_list("player", "game__standing", "game__elapsed_ms")
    return {
        player_id: ms if standing == Standing.RANKED else _NOT_FINISHED
        for player_id, standing, ms in results
        if standing not in (Standing.HELD, Standing.UNRANKED)
    }
