"""Moving a race on. A reader does it first, so a race needs no worker, and a job does the rest."""

from collections.abc import Collection
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, F, Min, Q
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.platform.jobs import Lane, job
from snowberry.play.ending import LAST_MOVES
from snowberry.races import dealing, drawing, finishing, pairing, presence, queries
from snowberry.races.models import DONE, Race

DRAWN_AHEAD = timedelta(minutes=2)


def advance(race_id: UUID, now: datetime, present: Collection[int] = ()) -> Race:
    """Does what has fallen due, and returns the race as it then is.

    The players who are `present` have the race open, and are dealt any cards that are due to them.
    """
    race = queries.race_named(race_id)
    presence.note(race, present, now)
    if finishing.finish_if_over(race, now) or _stop_waiting_unasked(race, present, now):
        return queries.race_named(race_id)
    dealing.deal_to(race, present, now)
    return race


def _stop_waiting_unasked(race: Race, present: Collection[int], now: datetime) -> bool:
    """Friends decide how long to wait for each other. In Race now, the site does."""
    if race.scheduled or not race.public or race.state_at(now) != "running":
        return False
    is_anyone_waiting = race.entries.filter(player__in=present, status__in=DONE).exists()
    return is_anyone_waiting and finishing.finish_without_the_rest(race, now)


@job(Lane.RESULTS, every=timedelta(minutes=1))
def advance_races() -> None:
    """Moves on the races that nobody is looking at."""
    now = timezone.now()
    for race in Race.objects.filter(finished_at=None, ends_at__lte=now - LAST_MOVES):
        finishing.finish_if_over(race, now)
    finishing.delete_unplayed(now)
    pairing.forget_seekers(now)
    unfinished = Race.objects.filter(finished_at=None, ends_at__gt=now - LAST_MOVES)
    near = unfinished.filter(starts_at__lte=now + DRAWN_AHEAD, entries__isnull=False)
    ready = Count("drawn", filter=Q(drawn__cells=USUAL_CELLS), distinct=True)
    for race in near.annotate(ready=ready).filter(ready__lt=F("deals")):
        drawing.ask_to_draw(race)
    if next_end := unfinished.aggregate(at=Min("ends_at"))["at"]:
        advance_races.ask(due_at=next_end + LAST_MOVES)
