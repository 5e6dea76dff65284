from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.db.models import Count, F, Q
from django.utils import timezone

from snowberry.deals.models import USUAL_CELLS
from snowberry.races import drawing, finishing, pairing, schedule
from snowberry.races.models import Race

DRAWN_AHEAD = timedelta(minutes=2)


@shared_task
def draw(race_id: str) -> None:
    drawing.DRAW.run(race_id, lambda: drawing.draw_next(UUID(race_id)))


@shared_task
def tend_races() -> None:
    now = timezone.now()
    finishing.wind_up(now)
    pairing.forget_seekers(now)
    near = Race.objects.filter(finished_at=None, starts_at__lte=now + DRAWN_AHEAD, ends_at__gt=now)
    entered = near.filter(entries__isnull=False).annotate(
        ready=Count("drawn", filter=Q(drawn__cells=USUAL_CELLS), distinct=True)
    )
    for race in entered.filter(ready__lt=F("deals")):
        drawing.DRAW.ask(race.pk)


@shared_task
def keep_schedule() -> None:
    schedule.keep(timezone.now())
