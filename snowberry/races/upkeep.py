"""Moving on the races that nobody is looking at."""

from datetime import timedelta

from django.db.models import Count, F, Min, Q
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.platform.jobs import Lane, job
from snowberry.play.ending import LAST_MOVES
from snowberry.races import drawing, finishing, pairing
from snowberry.races.models import Race

DRAWN_AHEAD = timedelta(minutes=2)


@job(Lane.RESULTS, every=timedelta(minutes=1))
def tend_races() -> None:
    now = timezone.now()
    finishing.wind_up(now)
    pairing.forget_seekers(now)
    unfinished = Race.objects.filter(finished_at=None, ends_at__gt=now - LAST_MOVES)
    near = unfinished.filter(starts_at__lte=now + DRAWN_AHEAD, entries__isnull=False)
    ready = Count("drawn", filter=Q(drawn__cells=USUAL_CELLS), distinct=True)
    for race in near.annotate(ready=ready).filter(ready__lt=F("deals")):
        drawing.ask_to_draw(race)
    if next_end := unfinished.aggregate(at=Min("ends_at"))["at"]:
        tend_races.ask(due_at=next_end + LAST_MOVES)
