from celery import shared_task

from snowberry.rankings import fields
from snowberry.rankings.models import RatedEvent


@shared_task
def rate(event_id: str) -> None:
    fields.RATE.run(event_id, lambda: fields.rate_some(RatedEvent.objects.get(pk=event_id).name))
