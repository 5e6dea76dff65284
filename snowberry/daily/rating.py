"""Rating each closed day, oldest first, since a day is judged by the ratings that it began with."""

from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from snowberry.daily.models import DAY, Attempt, Day, closing_time, first_open_day, next_midnight
from snowberry.platform.jobs import Lane, job, piece
from snowberry.play.ending import LAST_MOVES
from snowberry.play.models import SET_ASIDE, Game, Standing
from snowberry.play.terms import Clock
from snowberry.play.ways import Places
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
    return all(_hand_in_a_day() for _ in piece()) or contests.rate_events()


def correct(day: date, win: Game) -> None:
    contests.correct(event_of(day), {win.player_id: _place(win.standing, win.elapsed_ms)})


def places_in(event: str) -> Places:
    if not event.startswith(_PREFIX):
        return {}
    return _places(Attempt.objects.filter(day=date.fromisoformat(event.removeprefix(_PREFIX))))


def change_for(day: Day, player: Player) -> RatingChange | None:
    if day.is_closed:
        return ratings.changes_in(event_of(day.date), [player.pk]).get(player.pk)
    return ratings.latest_change(player)


def is_ready_for(day: Day) -> bool:
    """Says whether the ratings that `change_for` gives for the day have been worked out."""
    return contests.is_rated(event_of(day.date if day.is_closed else first_open_day() - DAY))


def _hand_in_a_day() -> bool:
    if day := _next_day():
        places = _places(Attempt.objects.filter(day=day, player__is_active=True))
        # Dated within the day, so that a graph names the day that was played.
        contests.rate_contest(event_of(day), places, next_midnight(day) - timedelta(seconds=1))
    return day is not None


def _first_unsettled() -> date:
    """Returns the earliest day that is open, or whose last wins may still wait to be stored."""
    return first_open_day(timezone.now() - LAST_MOVES)


def _next_day() -> date | None:
    first_open = _first_unsettled()
    closed = Day.objects.filter(date__lt=first_open).order_by("date").values_list("date", flat=True)
    handed_in = contests.events_named(_PREFIX)
    return next((day for day in closed if event_of(day) not in handed_in), None)


def _places(attempts: QuerySet[Attempt]) -> Places:
    """A relaxed attempt is not in the field."""
    timed = attempts.filter(game__clock=Clock.SERVER)
    results = timed.values_list("player", "game__standing", "game__elapsed_ms")
    return {player_id: _place(standing, ms) for player_id, standing, ms in results}


def _place(standing: str, ms: int) -> int | None:
    """Ranked wins go by time, and all else ties for last: a hint must be no way out of a bad day.

    A held win is left out, since nobody has said whether it was fair.
    """
    if standing == Standing.RANKED:
        return ms
    return None if standing in SET_ASIDE else _NOT_FINISHED
